"""The page's rules against Python's, which are the reference."""

from collections import Counter
from random import Random

import pytest

from alleys import GAMES, AlleysError, Budget, Record, deal, read_position, solve, write_position
from alleys.formats.records import read_record, write_record
from alleys.learn.lessons.courses import COURSES, chart_of
from alleys.learn.lessons.judging import judge
from alleys.rules.cards import PACK
from alleys.rules.routine import been_home, due_cards, safe_moves
from alleys.web.api.table import lay_table
from alleys.web.pages.scripts import course_data
from tests.tables import DATA, every_game, json_lines, random_game


def words(cards):
    return [*map(str, cards)]


def as_json(position):
    return {
        "columns": [{"down": words(down), "up": words(up)} for down, up in position.columns],
        "foundations": [*position.foundations],
        "stock": words(position.stock),
        "waste": words(position.waste),
        "reserve": words(position.reserve),
        "pass": position.pass_number,
    }


@every_game
def test_deals_are_the_recorded_layouts(call, game):
    recorded = json_lines(f"deals/{game}.jsonl")
    layouts = call("rules.js", "dealt", game, [str(each["deal"]) for each in recorded])
    assert len(layouts) == 111
    for each, layout in zip(recorded, layouts, strict=True):
        columns = [[f"<{card}>" for card in c["down"]] + c["up"] for c in layout["columns"]]
        assert (columns, layout["stock"]) == (each["tableau"], each["stock"])
        assert layout == as_json(deal(game, each["deal"]))


def test_numbers_of_every_length_deal_alike(call):
    random = Random(0)
    numbers = [random.randrange(1, 2**bits) for bits in range(2, 67)] + [2**32, 2**64]
    layouts = call("rules.js", "dealt", "klondike", words(numbers))
    assert layouts == [as_json(deal("klondike", number)) for number in numbers]


def careless_game(game, number):
    """A player who sends home what it can, and so runs into dead ends."""
    random, record = Random(number), Record.of_deal(game, number)
    while len(record.moves) < 130 and (moves := record.position.legal_moves()):
        due = [f"{card}-F" for card in due_cards(record.position)]
        turns = [move for move in moves if "-" not in str(move) and random.random() < 0.6]
        record = record.play([random.choice(due or turns or moves)])
    return record


def sample_games(game):
    """A win, a game at random from a board, and a careless one, again and again."""
    if game == "klondike":  # Its dead ends are too rare to meet by chance.
        yield Record.of_deal(game, 31).play((DATA / "faults/dead-klondike.moves").read_text())
    for number in range(1, 1000):
        record = Record.of_deal(game, number)
        win = record.play(solve(record.start, Budget(states=20_000)).moves)
        yield win
        midway = win.undo(len(win.moves) // 3).position
        yield wandering(Record.of_position(midway), Random(number), 30)
        yield careless_game(game, number)


def wandering(record, random, length):
    while len(record.moves) < length and (moves := record.position.legal_moves()):
        record = record.play([random.choice(moves)])
    return record


def compare(call, record, random):
    """Give the status of each position, once both sides have agreed on all of it."""
    targets = ["F", *range(len(record.start.columns) + 2)]
    tries = [
        ["draw", "redeal", *(f"{random.choice(PACK)}-{random.choice(targets)}" for _ in range(4))]
        for _ in range(len(record.moves) + 1)
    ]
    theirs = call("rules.js", "walk", write_record(record), tries)
    for count, position in enumerate(record.positions()):
        so_far = Record(record.start, record.deal, record.moves[:count], position)
        table = lay_table(so_far)
        assert theirs[count] == {
            "position": as_json(position),
            "legal": words(position.legal_moves()),
            "reasons": [position.why_not(move) for move in tries[count]],
            "safe": words(safe_moves(position, been_home(so_far))),
            "table": table,
        }, write_record(so_far)
        yield "routine" if table["finish"] else table["status"]


@every_game
@pytest.mark.parametrize("least", [200, pytest.param(2300, marks=pytest.mark.slow)])
def test_every_position_of_sample_games_agrees(call, game, least):
    """With 2,300 of each of the nine games, that is over 20,000 positions."""
    random, met = Random(0), Counter()
    kinds = {"playing", "stuck", "routine", "won"} if least > 200 else {"playing"}
    for record in sample_games(game):
        met.update(compare(call, record, random))
        if met.total() >= least and kinds <= set(met):
            return
    pytest.fail(f"The sample is too narrow: {met}")


@pytest.mark.parametrize(
    "change",
    [
        {"moves": "ad-f DRAW Q♣-03"},
        {"moves": "draw jump"},
        {"moves": "draw 10h-1"},
        {"moves": "AD-7"},
        {"moves": " ".join(["draw"] * 10_001)},
        {"deal": "0"},
        {"deal": "twelve"},
        {"deal": str(10**20)},
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_record_is_refused_in_the_same_words(call, change):
    record = write_record(Record.of_deal("blind-alleys", 1)) | {"moves": "draw"} | change
    try:
        read_record(record)
        expected = None
    except AlleysError as error:
        expected = str(error)
    assert call("rules.js", "refusal", record) == expected


@every_game
def test_a_board_is_read_as_python_reads_it_or_left_to_the_server(call, game):
    boards = [write_position(random_game(other, 5, 40).position) for other in GAMES]
    own = write_position(random_game(game, 5, 40).position)
    boards += [own.replace("KS", "KH"), own.lower(), own + ":\n", "Pass: 3\n" + own, ""]
    positions = call("rules.js", "read", game, [own, *boards])
    assert positions[0]
    for board, position in zip([own, *boards], positions, strict=True):
        assert position is None or position == as_json(read_position(game, board))


@every_game
def test_lessons_are_judged_alike(call, game):
    standings = set()
    for lesson, data in zip(COURSES[GAMES[game]], course_data(GAMES[game]), strict=True):
        chart, random = chart_of(GAMES[game], lesson), Random(0)
        start = best = Record.of_position(chart.start)
        while chart.distance(best.position):
            best = best.play([chart.best_move(best.position)])
        walks = [best, *(wandering(start, random, 8) for _ in range(6))]
        lines = [words(walk.moves[:n]) for walk in walks for n in range(len(walk.moves) + 1)]
        lines.append(words(wandering(start, random, 101).moves))
        for line, theirs in zip(lines, call("rules.js", "judged", game, data, lines), strict=True):
            ours = judge(lesson, chart, line)
            written = {"show": ours.show and str(ours.show), "finish": words(ours.finish)}
            assert theirs == ours._asdict() | written, (lesson.id, line)
            standings.add(ours.standing)
    assert {"on_course", "lost", "done"} <= standings
