"""The odds and the advice, held against what was measured."""

from operator import sub
from statistics import fmean, stdev

import pytest

from alleys import GAMES, deal
from alleys.learn import advice
from alleys.learn.odds import PUBLISHED, odds
from alleys.learn.trials import habit_trial, risks
from alleys.solver.kernels.layout import Layout
from tools.habits import wins

HIDDEN = [game for game in GAMES.values() if game.hides_cards]
OPEN = [game for game in GAMES.values() if not game.hides_cards]


@pytest.mark.parametrize("game", PUBLISHED, ids=str)
def test_our_odds_agree_with_the_published_ones(game):
    ours, (share, margin) = odds(game), PUBLISHED[game]
    assert ours.low <= share + margin
    assert share - margin <= ours.high


def test_every_game_has_its_odds():
    assert all(odds(game) for game in GAMES.values())
    assert all(odds(game, "fair").share < odds(game).share for game in HIDDEN)


@pytest.mark.parametrize("game", HIDDEN, ids=str)
def test_every_recommended_habit_clearly_helps(game):
    trial, habits = habit_trial(game), advice.habits(game)
    assert trial.with_all > trial.with_none
    assert len(habits) >= 3
    assert all(gain.share > gain.margin > 0 for _, gain in habits)


@pytest.mark.parametrize("game", HIDDEN, ids=str)
def test_the_habits_help_on_deals_that_had_no_part_in_choosing_them(game):
    tables = [(Layout.of(deal(game, number)), 0, 1) for number in range(3_000_001, 3_000_501)]
    changes = list(map(sub, wins(habit_trial(game).gains, tables), wins([], tables)))
    assert fmean(changes) > 2 * stdev(changes) / len(changes) ** 0.5


@pytest.mark.parametrize("game", HIDDEN, ids=str)
def test_the_recorded_habits_still_play_as_recorded(game):
    trial, deals = habit_trial(game), 500
    tables = [(Layout.of(deal(game, number)), 0, 1) for number in range(1, deals + 1)]
    for habits, share in [(trial.gains, trial.with_all), ([], trial.with_none)]:
        chance = 3 * (share * (1 - share) / deals) ** 0.5
        assert sum(wins(habits, tables)) / deals == pytest.approx(share, abs=chance)


@pytest.mark.parametrize("game", OPEN, ids=str)
def test_every_kind_of_move_is_named_and_well_tried(game):
    assert set(risks(game)) <= set(advice.KINDS_OF_MOVE)
    assert min(risk.tries for risk in risks(game).values()) >= 300


def test_a_warning_is_given_only_where_the_risk_was_seen():
    assert "Do not bury low cards" in dict(advice.warnings(GAMES["streets-and-alleys"]))
    assert advice.warnings(GAMES["bakers-dozen"]) == []
