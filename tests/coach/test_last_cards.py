"""The fair player's guarantees, held against the solver's verdict on every arrangement."""

from dataclasses import replace
from itertools import count, islice, permutations
from threading import Event

import pytest

from alleys import Column, View, hint, read_position
from alleys.coach.choose import arrangements
from alleys.coach.choose.guessing import best_guess
from alleys.solver.solving import decide
from tests.coach.test_hints import HIDDEN, hinted_positions
from tests.solver.endgames import endgame
from tests.tables import DATA


def board(name):
    return read_position("blind-alleys", (DATA / "faults" / f"{name}.board").read_bytes())


def every_arrangement(position):
    for order in permutations(View.of(position).unseen):
        cards = iter(order)
        columns = [Column(tuple(islice(cards, len(down))), up) for down, up in position.columns]
        yield replace(position, columns=tuple(columns), stock=tuple(cards) or position.stock)


def has_a_chance(position, move=None):
    tried = (each.play(move) if move else each for each in every_arrangement(position))
    return any(decide(each).verdict == "winnable" for each in tried)


def small_positions(game, most_unseen, seeds=None):
    """Endgames with all but a few of their face-down cards turned up."""
    for seed in seeds or count():
        position, columns = endgame(game, seed), []
        left = 2 + seed % (most_unseen - 1) - len(position.stock) * (position.pass_number == 1)
        for down, up in position.columns:
            kept = max(0, min(left, len(down), 2))
            columns.append(Column(down[:kept], down[kept:] + up))
            left -= kept
        position = replace(position, columns=tuple(columns))
        if 2 <= len(View.of(position).unseen) <= most_unseen:
            yield position


@pytest.mark.parametrize(
    ("name", "moves"), [("certain-loss-1", {"4S-5", "4S-6"}), ("certain-loss-2", {"9H-6", "draw"})]
)
def test_a_certain_loss_is_avoided(name, moves):
    assert str(hint(board(name)).move) in moves


def test_a_game_that_needs_a_long_rearrangement_is_won():
    assert not best_guess(View.of(board("gives-up")))
    for position in every_arrangement(board("gives-up")):
        *_, (last, _) = hinted_positions(position)
        assert hint(last).move


@pytest.mark.parametrize("game", HIDDEN)
def test_a_chance_is_kept_for_as_long_as_there_is_one(game):
    for start in islice(small_positions(game, 5), 16):
        for position, found in hinted_positions(start):
            if len(View.of(position).unseen) < 2:
                break
            if found:
                assert has_a_chance(position, found.move), position
            else:
                assert hint(position).lost
                assert not has_a_chance(position), position


# Such endgames take long to find, and in Easthaven are too rare to look for.
SPOILT = {
    "blind-alleys": (133, 152),
    "pas-seul": (230, 493),
    "klondike": (15, 67),
    "klondike-draw-3": (84, 101),
}


@pytest.mark.parametrize("game", SPOILT)
def test_a_chance_is_kept_where_the_best_guess_would_lose_it(game):
    first, second = small_positions(game, 3, SPOILT[game])
    for position in (first, second):
        guess, move = best_guess(View.of(position)), hint(position).move
        assert not (guess and has_a_chance(position, guess[0])), "Find other seeds."
        assert move
        assert has_a_chance(position, move), position


def test_a_game_is_not_called_lost_on_a_sample(monkeypatch):
    lost = next(each for each in small_positions("pas-seul", 3) if not has_a_chance(each))
    assert hint(lost).lost
    monkeypatch.setattr(arrangements, "_MOST_CARDS_IN_EVERY_ORDER", 1)
    assert arrangements.Arrangements(View.of(lost), None).chance() == (None, False)


def test_a_cancelled_hint_is_the_best_guess_and_spoils_no_later_one():
    position, cancel = board("certain-loss-1"), Event()
    cancel.set()
    arrangements._notes.cache_clear()
    assert str(hint(position, cancel=cancel).move) == "draw"
    assert str(hint(position).move).startswith("4S")
