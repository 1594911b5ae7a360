from threading import Event

import pytest

from alleys import GAMES, Budget, Record, deal, judge_moves
from alleys.coach import judging
from alleys.solver.solving import decide
from tests.solver.endgames import endgame


@pytest.mark.parametrize("game", GAMES)
def test_each_verdict_is_that_of_its_own_search_and_each_line_wins(game):
    verdicts = set()
    for seed in range(12):
        position = endgame(game, seed)
        judged = judge_moves(position, Budget())
        assert tuple(judged) == position.legal_moves()
        for move, found in judged.items():
            after = position.play(move)
            verdicts.add(found.verdict)
            if found.verdict == "winnable":
                assert Record.of_position(after).play(found.moves).position.is_won
            else:
                assert decide(after).verdict == "unwinnable"
    assert verdicts == {"winnable", "unwinnable"}


def test_a_move_that_can_be_moved_back_needs_no_search(monkeypatch):
    position = Record.of_deal("streets-and-alleys", 17).play("AD-F 2D-F 3D-F 3H-8 9H-1").position
    searched = []
    monkeypatch.setattr(
        judging, "decide", lambda p, *a, **k: searched.append(p) or decide(p, *a, **k)
    )
    judged = judge_moves(position.play("8D-1"))
    back = [
        move
        for move in judged
        for after in [position.play("8D-1").play(move)]
        if any(after.play(m) == position.play("8D-1") for m in after.legal_moves())
    ]
    assert back
    assert not {position.play("8D-1").play(move) for move in back}.intersection(searched)


def test_giving_up_is_never_losing():
    hard, called_off = deal("pas-seul", 6), Event()
    called_off.set()
    for reason, judged in {
        "out of states": judge_moves(hard, Budget(states=50)),
        "out of time": judge_moves(hard, Budget(seconds=1e-9)),
        "cancelled": judge_moves(hard, cancel=called_off),
    }.items():
        assert {(found.verdict, found.reason) for found in judged.values()} == {
            ("undecided", reason)
        }
