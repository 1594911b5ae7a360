from collections import Counter
from datetime import date
from statistics import mean

import pytest

from alleys import AlleysError, Record, daily_deal, deal, solve, winnable_deal
from alleys.coach.hints import follow_hints
from alleys.coach.picking import LEVELS, level_of
from tests.tables import every_game


@every_game
@pytest.mark.parametrize("level", [None, *LEVELS])
def test_a_picked_deal_can_be_played_to_a_win(game, level):
    record = Record.of_deal(game, winnable_deal(game, level, seed=1))
    assert record.play(solve(record.position).moves).position.is_won


@every_game
def test_each_level_holds_about_a_third_of_deals_that_did_not_set_its_bounds(game):
    levels = Counter(level_of(deal(game, winnable_deal(game, seed=seed))) for seed in range(45))
    assert all(6 <= levels[level] <= 24 for level in LEVELS), levels


@pytest.mark.slow
def test_easy_deals_are_easier_for_a_player_that_had_no_part_in_grading_them():
    def wins(level):
        numbers = [winnable_deal("easthaven", level, seed=seed) for seed in range(15)]
        return mean(follow_hints(Record.of_deal("easthaven", n)).position.is_won for n in numbers)

    assert wins("easy") > wins("hard") + 0.25


@every_game
def test_the_daily_deal_is_winnable_and_belongs_to_its_date(game):
    number = daily_deal(game, date(2027, 2, 3))
    assert number // 1000 == 20270203
    assert solve(deal(game, number)).verdict == "winnable"
    assert all(solve(deal(game, n)).verdict != "winnable" for n in range(20270203000, number))


def test_an_unknown_level_is_named():
    with pytest.raises(AlleysError, match="easy, medium or hard"):
        winnable_deal("klondike", "cruel")
