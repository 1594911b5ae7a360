import json
import os
import signal

import pytest

from alleys import Record
from alleys.solver import solving
from tests.tables import DATA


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
