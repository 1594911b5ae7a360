"""The coach in a real worker gives the native answers, and keeps within its heap."""

import ast
import json
import re
import sys
from base64 import b64decode, b64encode
from contextlib import contextmanager
from pathlib import Path
from subprocess import CalledProcessError
from textwrap import dedent
from zipfile import ZipFile

import json5
import pytest

import alleys
from alleys import GAMES, Budget, Record, deal, jobs, solve, write_position
from alleys.coach.puzzles.collection import puzzles_of
from alleys.deals.picking import is_quickly_won
from alleys.formats.records import write_record
from tests.coach.games import by_hints
from tests.site.hosting import Host
from tools.flawed_players import PLAYERS
from tools.site.archives import zipped
from tools.site.driving import Coach
from tools.site.node import PACKAGES, node
from tools.site.runtime import PYODIDE

HIDDEN = [game.id for game in GAMES.values() if game.hides_cards]
# Notes every module that the worker tries to compile.
_SPY = b"""globalThis.modules = [];
for (const name of ["compile", "instantiate", "validate", "Module"]) {
  const noted = (way) => (target, ...rest) => {
    const [source] = rest[way === "apply" ? 1 : 0];
    if (source.byteLength) modules.push(new Blob([source]));
    return Reflect[way](target, ...rest);
  };
  const traps = { apply: noted("apply"), construct: noted("construct") };
  WebAssembly[name] = new Proxy(WebAssembly[name], traps);
}
delete WebAssembly.compileStreaming;"""


@contextmanager
def opened(browser, exported, prelude=b""):
    """No worker may fetch anything but its script, or write to the console."""
    host, context, said = Host(exported), browser.new_context(service_workers="block"), []
    host.edits["coach-worker.js"] = lambda script: prelude + _SPY + script
    page = context.new_page()
    page.goto(host.url)
    coach = Coach(page)
    page.on("worker", lambda worker: worker.on("console", lambda line: said.append(line.text)))
    host.requests.clear()
    yield coach
    context.close()
    host.stop()
    assert said == []
    assert host.fetched("coach/") == []


@pytest.fixture(scope="module")
def coach(browser, exported):
    with opened(browser, exported) as coach:
        assert coach.start()["ready"]
        yield coach


def about(record):
    return {"record": write_record(record)}


def agreed(coach, job, question):
    """The worker's answer or refusal, which must be the native one."""
    reply = coach.ask(job, question)
    assert 0 < reply.pop("heap", 0) <= 256_000_000, reply
    assert reply == natively(job, question)
    return reply.get("answer") or reply["refusal"]


@pytest.mark.parametrize("game", GAMES)
def test_every_job_about_a_game_gets_the_native_answer(coach, game):
    # With the most cards home, the searches are shortest.
    puzzle = max(puzzles_of(GAMES[game]), key=lambda each: sum(each.record.position.foundations))
    before = Record.of_position(puzzle.record.position)
    lost = before.play([puzzle.trap])
    assert agreed(coach, "hint", about(before))["move"]
    win = agreed(coach, "verdict", about(before))
    assert win["verdict"] == "winnable"
    judged = agreed(coach, "moves", about(before))["moves"]
    assert {"move": str(puzzle.trap), "verdict": "unwinnable"} in judged
    assert agreed(coach, "review", about(lost))["outcome"] == "thrown away"
    # These repeat the review's search, which is the costly part, so one game will do.
    if game == "blind-alleys":
        assert agreed(coach, "puzzle/judge", about(lost))["first_lost"] == len(lost.moves)
        assert agreed(coach, "puzzle/mistake", about(lost))["decided"]


def natively(job, question):
    return json.loads(jobs.reply(json.dumps({"job": job, "question": question})))


def finished(ask, job, question):
    """Where a slice ends depends on the clock, but the last one's answer does not."""
    answer = ask(job, question)["answer"]
    return finished(ask, job, question | answer) if "notes" in answer else answer


@pytest.mark.parametrize(("player", "number"), [(PLAYERS[1], 3), (PLAYERS[5], 1000025577)])
def test_luck_and_skill_get_the_native_answers(coach, player, number):
    record = player.play(number)
    assessed, studied = (finished(coach.ask, job, about(record)) for job in ("assess", "study"))
    assert assessed == finished(natively, "assess", about(record))
    assert studied == finished(natively, "study", about(record))
    assert assessed["mistakes"]
    assert (
        agreed(coach, "habits", {"game": player.game, "studies": [studied["study"]] * 9})[
            "figures"
        ][-1]
        is not None
    )


def test_a_first_hint_is_the_native_one(coach):
    assert agreed(coach, "hint", about(Record.of_deal("streets-and-alleys", 24)))["move"]


@pytest.fixture(scope="module")
def old_safaris_coach(browser, exported):
    with opened(browser, exported, b"delete Promise.withResolvers;") as coach:
        assert coach.start()["ready"]
        yield coach


@pytest.mark.parametrize("game", HIDDEN)
def test_a_network_gives_the_native_hints_and_odds_with_simd_or_not(coach, old_safaris_coach, game):
    record = by_hints(game, 24)
    odds = finished(natively, "assess", about(record))
    assert len({*odds["chances"]}) > 5
    for each in (coach, old_safaris_coach):
        assert finished(each.ask, "assess", about(record)) == odds
        for back in range(len(record.moves), 0, -len(record.moves) // 4):
            assert agreed(each, "hint", about(record.undo(back)))["move"]


def compiled_by(coach):
    assert agreed(coach, "hint", about(Record.of_deal("blind-alleys", 1)))["move"]
    [worker] = coach.page.workers
    urls = worker.evaluate("modules.map((blob) => new FileReaderSync().readAsDataURL(blob))")
    return [b64decode(url.split(",")[1]) for url in urls]


def test_simd_is_used_but_never_by_a_safari_that_gets_it_wrong(
    coach, old_safaris_coach, exported, tmp_path
):
    def validate(module):
        (file := tmp_path / "module.wasm").write_bytes(module)
        node(PACKAGES / "wabt/bin/wasm-validate", "--enable-exceptions", "--disable-simd", file)

    with ZipFile(next(exported.glob("coach/*/kernels.zip"))) as archive:
        plain, simd = archive.read("kernels.so"), archive.read("simd.so")
    validate(plain)
    with pytest.raises(CalledProcessError):
        validate(simd)
    assert compiled_by(coach).count(simd) > 1  # It is validated first, and then loaded.
    assert simd not in compiled_by(old_safaris_coach)


@pytest.mark.parametrize(
    ("game", "number"),
    [("flower-garden", 701463), ("streets-and-alleys", 709854), ("klondike-draw-3", 700054)],
)
def test_a_network_or_a_sweep_finds_the_native_win(coach, game, number):
    assert agreed(coach, "verdict", about(Record.of_deal(game, number)))["moves"]


def test_a_won_game_gets_the_native_par(coach):
    start = Record.of_deal("blind-alleys", 1)
    won = start.play(solve(start, Budget(states=100_000)).moves)
    assert agreed(coach, "review", about(won))["par"]


@pytest.mark.parametrize("game", GAMES)
def test_deals_are_the_native_ones(coach, game):
    assert agreed(coach, "deal", {"game": game, "date": "2027-01-02"})["deal"]
    assert is_quickly_won(deal(game, coach.ask("deal", {"game": game})["answer"]["deal"]))


@pytest.mark.parametrize("number", [2**31 + 1, 2**53 + 1])
def test_a_deal_number_may_need_more_than_32_bits(coach, number):
    assert agreed(coach, "hint", about(Record.of_deal("blind-alleys", number)))["move"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("form", ["board", "solvitaire"])
def test_an_uploaded_file_is_read(coach, form, encoding):
    start = deal("streets-and-alleys", 24)
    file = b64encode(write_position(start, form).encode(encoding)).decode()
    answer = agreed(coach, "position", {"game": "streets-and-alleys", "file": file})
    assert answer["board"] == write_position(start)


@pytest.mark.parametrize("game", GAMES)
def test_a_pasted_board_is_read(coach, game):
    board = write_position(deal(game, 7))
    assert agreed(coach, "position", {"game": game, "text": board})["board"] == board


@pytest.mark.parametrize("text", ["", "A♠ 7é", "{'tableau piles': [", '{"a":' + "[" * 30_000])
def test_a_bad_board_is_explained(coach, text):
    assert agreed(coach, "position", {"game": "klondike", "text": text})["message"]


@pytest.mark.parametrize(
    ("job", "question", "words"),
    [
        ("sing", {}, "no job called"),
        ("hint", None, "its question is missing"),
        ("hint", {"record": "24"}, "its record is missing"),
        ("review", {"record": {"version": 1, "game": "klondike"}}, '"deal" is missing'),
        ("deal", {}, "its game is missing"),
        ("deal", {"game": "klondik"}, "Did you mean klondike?"),
        ("deal", {"game": "klondike", "date": "2027-02-30"}, '"2027-02-30" is no date'),
        ("position", {"game": "klondike", "text": 7}, "its text is missing"),
        ("position", {"game": "klondike", "file": "é"}, "is no file"),
        ("position", {"game": "klondike", "file": "A" * 100_000}, "at most 64 KiB"),
        ("position", {"game": "klondike", "text": "♠" * 300_000}, "at most 256 KiB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_question_is_refused_in_words(coach, job, question, words):
    assert words in agreed(coach, job, question)


@pytest.mark.parametrize(("game", "number"), [("pas-seul", 702407), ("flower-garden", 701695)])
def test_the_hardest_searches_stay_within_the_heap(coach, game, number):
    reply = coach.ask("verdict", about(Record.of_deal(game, number)))
    assert reply["answer"]["verdict"] == "undecided"
    assert 64_000_000 < reply["heap"] <= 256_000_000
    assert agreed(coach, "verdict", about(Record.of_deal("klondike", 1)))["moves"]


def test_no_module_that_is_compiled_uses_gc_which_crashes_ios_18(coach, tmp_path):
    def validate(module):
        """As an engine with exceptions and no GC would."""
        (file := tmp_path / "module.wasm").write_bytes(module)
        node(PACKAGES / "wabt/bin/wasm-validate", "--enable-exceptions", file)

    modules = {*compiled_by(coach)}
    assert sum(len(module) > 10_000 for module in modules) > 1  # Python, and the kernels.
    for module in modules:
        validate(module)
    # The check does catch the one that we take out.
    hexed = re.search(r'"(0061736d\w+)"', (PYODIDE / "pyodide.asm.mjs").read_text("utf-8"))[1]
    with pytest.raises(CalledProcessError):
        validate(bytes.fromhex(hexed))


def test_a_damaged_file_fails_the_start_with_a_cause(browser, exported):
    with opened(browser, exported) as coach:
        # Each is needed sooner than the one before.
        for name in ("python_stdlib.zip", "pyodide.asm.wasm", "pyodide.mjs"):
            coach.replace(name, b"<html>Not found</html>")
            assert coach.start()["failed"]


# It stands in for alleys.jobs, so that a test can run any Python in the worker.
_PROBE = """
import json
MOST_BYTES = 100_000
def reply(request):
    exec(json.loads(request)["question"], names := {})
    return json.dumps({"answer": names["answer"]})
"""


@pytest.fixture(scope="module")
def package(exported):
    with ZipFile(next(exported.glob("coach/*/alleys.zip"))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def run(browser, exported, package):
    with opened(browser, exported) as coach:
        coach.replace("alleys.zip", zipped(package | {"alleys/jobs/__init__.py": _PROBE.encode()}))
        assert coach.start()["ready"]
        yield lambda code: coach.ask("run", dedent(code))


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja"])
def test_numbers_and_lists_are_written_as_on_the_server(run, language):
    code = f"""
        from alleys.language.formats import all_of, number, one_of, percent
        from alleys.language.messages import speaking
        with speaking("{language}"):
            answer = [number(12000.25, 2), percent(0.514, 1), all_of("ABC"), one_of("AB")]
    """
    exec(dedent(code), native := {})
    assert run(code)["answer"] == native["answer"]


def test_the_package_holds_no_network(package):
    assert [name for name in package if "network" in name] == ["alleys/players/network.pyc"]


def test_all_that_the_jobs_could_import_late_is_there(run, package):
    sources = {"alleys": Path(alleys.__file__).parents[1], "json5": Path(json5.__file__).parents[1]}
    wanted = {
        getattr(node, "module", None) or alias.name
        for name in package
        if name.endswith(".pyc") and not name.startswith(("kernel_finder", "alleys/__init__"))
        for node in ast.walk(ast.parse((sources[name.split("/")[0]] / name[:-1]).read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    # Babel only reads a .po file, and the browser is given that compiled.
    wanted -= {"babel.messages", "babel.messages.mofile", "babel.messages.pofile"}
    assert {"json5", "difflib", "warnings"} <= wanted
    reply = run(f"""
        for name in {sorted(wanted)}:
            __import__(name)
        import warnings
        warnings.warn("unheard")
        answer = len(str(10**4000))
    """)
    assert reply.get("answer") == 4001, reply
    assert "ZeroDivisionError" in run("1 / 0")["failed"]


def test_a_full_heap_gives_no_verdict(run):
    reply = run("""
        from alleys.rules.dealing import deal
        from alleys.solver.budget import Budget
        from alleys.solver.solving import solve

        ballast = []
        try:
            while len(ballast) < 100:
                ballast.append(bytes(4_000_000))
        except MemoryError:
            del ballast[-2:]
        answer = solve(deal("flower-garden", 701695), Budget(seconds=None)).reason
    """)
    assert reply["answer"] == "memory refused"
    assert 230_000_000 < reply["heap"] <= 256_000_000


def test_the_files_hold_no_path_of_this_machine(exported, pytestconfig):
    places = [
        str(place).encode() for place in (pytestconfig.rootpath, Path(sys.base_prefix, "include"))
    ]
    for name in ("alleys.zip", "kernels.zip"):
        with ZipFile(next(exported.glob(f"coach/*/{name}"))) as archive:
            whole = b"".join(map(archive.read, archive.namelist()))
        assert [place for place in places if place in whole] == []
