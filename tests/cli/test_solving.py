import json
import os
import signal

import pytest

from alleys import Record, deal, write_position
from alleys.solver import solving
from tests.tables import DATA

GAME = "streets-and-alleys"


def test_a_win_is_printed_as_moves_that_replay(alleys):
    answer = json.loads(alleys("solve", "blind-alleys", 24, "--moves", "draw", "--json").out)
    assert answer["verdict"] == "winnable"
    assert answer["states"] > 0
    assert Record.of_deal("blind-alleys", 24).play(["draw", *answer["moves"]]).position.is_won


def test_a_win_is_told_in_words(alleys):
    out = alleys("solve", "beleaguered-castle", DATA / "boards/02-pysolfc-export.board").out
    assert out.startswith("Winnable in ")
    assert "10♥ to its foundation" in out


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["streets-and-alleys", 1], "Unwinnable"),
        (["pas-seul", 6, "--states", 100], "Undecided: out of states"),
    ],
)
def test_any_answer_has_status_0(alleys, arguments, start):
    status, out, _ = alleys("solve", *arguments)
    assert status == 0
    assert out.startswith(start)


def test_ctrl_c_ends_a_search_with_an_answer(alleys, monkeypatch):
    def interrupted(*arguments):
        os.kill(os.getpid(), signal.SIGINT)
        return approaches(*arguments)

    approaches = solving.approaches
    monkeypatch.setattr(solving, "approaches", interrupted)
    status, out, _ = alleys("solve", "pas-seul", 6, "--seconds", 600)
    assert status == 130
    assert out.startswith("Undecided: cancelled")


def test_shortest_is_said_only_of_a_line_that_is_proved_so(alleys):
    asked = "solve", "streets-and-alleys", 24, "--shortest", "--states", 100_000
    answer = json.loads(alleys(*asked, "--json").out)
    assert not answer["is_shortest"]
    assert "shortest" not in alleys(*asked).out
    late = alleys(*asked, "--moves", " ".join(answer["moves"][:-45]))
    assert "which is the shortest win" in late.out
    assert late.err == ""


def test_several_sources_get_a_line_each_in_order(alleys):
    file, board = DATA / "boards/08-notepad-utf16.txt", write_position(deal(GAME, 1)).encode()
    status, out, err = alleys("solve", GAME, 24, "-", file, "-", "--json", stdin=board)
    answers = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [answer["source"] for answer in answers] == ["24", "-", str(file), "-"]
    assert [answers[i]["verdict"] for i in (0, 1, 3)] == ["winnable", "unwinnable", "unwinnable"]
    assert Record.of_deal(GAME, 24).play(answers[0]["moves"]).position.is_won
    first, second = alleys("solve", GAME, 24, 1).out.splitlines()
    assert first.startswith("24: Winnable in ")
    assert second.startswith("1: Unwinnable")


@pytest.mark.parametrize("bad", ["0", "absent.board", DATA / "boards/21-bad-suit.board"])
def test_a_bad_source_is_named_before_any_is_solved(alleys, bad):
    status, out, err = alleys("solve", GAME, 24, bad)
    assert (status, out, err.count("\n"), err.count(f'"{bad}"')) == (2, "", 1, 1)


def test_ctrl_c_keeps_the_answers_so_far_and_begins_no_more(alleys, monkeypatch, capsys):
    def interrupted_the_second_time(*arguments):
        printed.append(capsys.readouterr().out)
        if len(printed) == 2:
            os.kill(os.getpid(), signal.SIGINT)
        return approaches(*arguments)

    approaches, printed = solving.approaches, []
    monkeypatch.setattr(solving, "approaches", interrupted_the_second_time)
    status, out, _ = alleys("solve", GAME, 1, 2, 3)
    assert printed[1].startswith("1: Unwinnable")
    assert (status, out.count("\n")) == (130, 1)
    assert out.startswith("2: Undecided: cancelled")
