from dataclasses import replace
from statistics import mean

import pytest

from alleys import GAMES, AlleysError, Record, house_rules, solve, winnable_deal
from alleys.deals.levels import LEVELS, graded_deals
from alleys.rules.games import MAIN_GAMES
from tests.tables import every_game
from tools import grading
from tools.flawed_players import play_plainly
from tools.grading import is_of_level
from tools.levels import is_won_hastily


@every_game
@pytest.mark.parametrize("level", [None, *LEVELS])
def test_a_picked_deal_can_be_played_to_a_win(game, level):
    record = Record.of_deal(game, winnable_deal(game, level, seed=1))
    assert record.play(solve(record.position).moves).position.is_won


def test_the_search_for_a_deal_ends_where_none_can_be_won(monkeypatch):
    monkeypatch.setattr("alleys.deals.picking._MOST_TRIED", 20)
    with pytest.raises(AlleysError, match="won none of 20 deals"):
        winnable_deal(house_rules("streets-and-alleys", spaces="none"), seed=1)


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_consecutive_seeds_go_through_a_level_without_repeating(game, level):
    many = 1500 if GAMES[game] in MAIN_GAMES else 300
    numbers = {winnable_deal(game, level, seed=seed) for seed in range(-7, many - 7)}
    assert len(numbers) == many
    assert winnable_deal(game, level) in numbers


@every_game
def test_a_listed_deal_is_of_its_level_and_of_no_other(game):
    for level in LEVELS:
        number = graded_deals(game, level)[-1]
        assert [each for each in LEVELS if is_of_level(GAMES[game], number, each)] == [level]


def test_a_deal_that_the_fair_player_loses_is_neither_easy_nor_medium(monkeypatch):
    monkeypatch.setattr(grading, "follow_hints", lambda record: record)
    game = GAMES["blind-alleys"]
    graded = [is_of_level(game, graded_deals(game.id, level)[0], level) for level in LEVELS]
    assert graded == [False, False, True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "wins"),
    [
        ("streets-and-alleys", lambda record: is_won_hastily(record.position, seed=0)),
        ("blind-alleys", lambda record: play_plainly(record, None).position.is_won),
    ],
)
def test_the_levels_hold_for_a_player_that_had_no_part_in_grading_them(game, wins):
    def share_won(level):
        numbers = graded_deals(game, level)[-100:]
        return mean(wins(Record.of_deal(game, number)) for number in numbers)

    easy, medium, hard = map(share_won, LEVELS)
    assert easy > 0.6
    assert easy > medium > hard
    assert hard <= 0.1


def test_other_rules_have_no_levels():
    with pytest.raises(AlleysError, match="usual rules"):
        winnable_deal(replace(GAMES["klondike"], cards_come_back=False), "easy")


def test_an_unknown_level_is_named():
    with pytest.raises(AlleysError, match="easy, medium or hard"):
        winnable_deal("klondike", "cruel")
