"""Luck is parted from error, on what could be seen."""

from dataclasses import replace
from functools import cache

import pytest

from alleys import GAMES, Record, View, assess, odds
from alleys.coach.choose.guessing import quick_line
from alleys.coach.explain.loss_facts import Cost
from alleys.language.formats import percent
from alleys.wording.assessments import mistake_words
from tests.coach.fact_checks import check_reason
from tests.coach.games import by_hints, careless, thrown_away
from tools.flawed_players import play_by_plan, play_plainly

BLIND, STREETS = "blind-alleys", "streets-and-alleys"


@cache
def slipshod(number):
    return assess(careless(Record.of_deal(BLIND, number), number))


def position_before(record, number):
    return record.undo(len(record.moves) - number + 1).position


@pytest.mark.parametrize("game", GAMES)
def test_the_start_the_luck_and_the_choices_add_up_to_the_end(game):
    shares = []
    record = careless(Record.of_deal(game, 4), 0).undo(20)
    found = assess(record, on_progress=shares.append)
    start, *_, end = found.chances[0], *found.chances
    assert len(found.chances) == len(record.moves) + 1
    assert end == pytest.approx(start + found.luck - found.cost + found.gained)
    assert min(found.cost, found.gained, *found.chances) >= 0
    assert sum(mistake.cost for mistake in found.mistakes) <= found.cost + 1e-9
    assert shares == sorted(shares)
    assert found.summary.count(".") == 1


@pytest.mark.parametrize("number", [5, 6, 12])
def test_a_mistake_is_one_by_the_odds_too_and_its_reasons_are_true(number):
    found = slipshod(number)
    assert 1 <= len(found.mistakes) <= 3
    assert [it.cost for it in found.mistakes] == sorted(it.cost for it in found.mistakes)[::-1]
    for mistake in found.mistakes:
        before = position_before(found.record, mistake.number)
        after = odds(before).moves
        assert after[mistake.better] > after[found.record.moves[mistake.number - 1]]
        assert not any(isinstance(reason, Cost) for reason in mistake.reasons)
        for reason in mistake.reasons:
            check_reason(before, reason, (mistake.better, *quick_line(View.of(before))[1:]))
        assert mistake_words(found.record, mistake).startswith("Better: ")


def test_a_bad_move_costs_the_same_whatever_lay_face_down():
    record, worst = slipshod(6).record, slipshod(6).mistakes[0]
    played = record.undo(len(record.moves) - worst.number)
    unseen = View.of(position_before(record, worst.number)).unseen
    swapped = dict(zip(unseen, reversed(unseen), strict=True))
    hidden = [*(card for down, _ in record.start.columns for card in down), *record.start.stock]
    start = View.of(record.start).filled(swapped.get(card, card) for card in hidden)
    other = Record.of_position(start).play(played.moves)
    assert other.start != record.start
    assert assess(other).mistakes == assess(played).mistakes
    assert worst.number in [mistake.number for mistake in assess(other).mistakes]


def test_a_chance_that_is_passed_over_again_and_again_counts_once():
    found = slipshod(5)
    (again,) = found.mistakes
    assert (str(again.better), again.times) == ("2H-1", 14)
    assert again.chances[0] - again.chances[1] < again.cost < 0.2
    assert "came up 14 times" in mistake_words(found.record, again)


def test_going_round_and_round_the_stock_costs_next_to_nothing():
    found = assess(Record.of_deal("klondike", 1).play((["draw"] * 24 + ["redeal"]) * 3))
    assert (found.mistakes, found.gained) == ((), 0)
    assert found.cost < 0.15


@pytest.mark.parametrize(
    ("game", "number"), [(BLIND, 3), (BLIND, 6), ("pas-seul", 1), (STREETS, 7)]
)
def test_following_the_hints_is_never_a_mistake(game, number):
    assert assess(by_hints(game, number)).mistakes == ()


def test_a_move_that_changes_little_is_not_called_a_mistake():
    """Of the moves that a far larger count puts within two points of the best."""
    harmless = 0
    for number in range(1, 9):
        record = play_plainly(Record.of_deal(BLIND, number), None)
        record = record.undo(len(record.moves) - 12)
        found = odds(record).moves
        for move in [m for m in found if max(found.values()) - found[m] < 0.02]:
            harmless += 1
            last = Record.of_position(record.position).play([move])
            assert assess(last).mistakes == ()
    assert harmless >= 10


def test_an_open_game_has_no_luck_and_its_losing_move_is_its_costliest():
    record = play_by_plan(Record.of_deal(STREETS, 1000025577), "keep a space")
    found = assess(record)
    worst = found.mistakes[0]
    assert (found.luck, worst.number, worst.habit) == (0, 17, "keep a space")
    assert worst.cost > 0.9
    assert set(found.chances[17:]) == {0}
    assert odds(position_before(record, 17)).moves[worst.better] > 0.9


def test_nothing_is_blamed_on_a_player_whose_deal_could_never_be_won():
    found = assess(careless(Record.of_deal(STREETS, 1), 0))
    assert (found.cost, found.mistakes, set(found.chances)) == (0, (), {0})
    assert "%" not in found.summary


def test_no_mistake_is_found_after_an_open_game_is_lost():
    record, losing_move = thrown_away(STREETS)
    assert all(mistake.number <= losing_move for mistake in assess(record).mistakes)
    assert assess(record).chances[losing_move] == 0


def test_a_name_changes_no_assessment():
    record = slipshod(6).record
    renamed = replace(record.start, game=replace(GAMES[BLIND], id="other", name="Other"))
    assert assess(Record.of_position(renamed).play(record.moves)).chances == slipshod(6).chances


def test_a_player_who_stops_with_a_move_left_is_shown_it_and_one_who_breaks_off_is_not():
    record = play_plainly(Record.of_deal(BLIND, 4), "spend spaces")
    way_on = assess(record).way_on
    assert (way_on.number, way_on.habit) == (len(record.moves) + 1, "spend spaces")
    assert odds(record).moves[way_on.better] == 1
    assert assess(record.undo(len(record.moves) - 3)).way_on is None


@pytest.mark.parametrize("number", [5, 6, 9])
def test_the_sentence_gives_the_start_and_which_way_the_luck_went(number):
    found = slipshod(number)
    luck = "as usual" if abs(found.luck) < 0.05 else "were kind" if found.luck > 0 else "unkind"
    assert found.summary.endswith(f"{luck}.")
    assert f"began at {percent(found.chances[0])}" in found.summary
    assert all("point" not in mistake_words(found.record, it) for it in found.mistakes)
