"""Habits are named from twenty games of a flawed player, and a sound one is accused of none."""

from functools import cache
from itertools import islice

import pytest

from alleys import GAMES, Record, View, habits
from alleys.coach.skill.diagnosis import lacks, skill_figures
from alleys.coach.skill.drills import stock_of_drills
from alleys.coach.skill.lapses import habits_of
from alleys.coach.skill.notes import Notes
from alleys.coach.skill.odds import hidden_chance, open_chance
from alleys.coach.skill.studying import study
from alleys.learn.advice import habit_tip
from alleys.library.habits import report
from alleys.wording.habits import drill_in_words
from tests.coach.games import winnable
from tools.flawed_players import PLAYERS

BLIND, STREETS = GAMES["blind-alleys"], GAMES["streets-and-alleys"]
SOUND, WASTE_FIRST, SAVES_SPACES = PLAYERS[:3]


@cache
def games_of(player):
    return [player.play(record.deal) for record, _ in islice(winnable(player.game), 20)]


@cache
def studies_of(player):
    return [study(record, (), Notes()) for record in games_of(player)]


@pytest.mark.slow
@pytest.mark.parametrize("player", PLAYERS[3:], ids=lambda player: f"{player.game} {player.name}")
def test_twenty_games_name_the_habit_that_is_lacking_and_no_other(player):
    found = habits(games_of(player))
    assert [habit.id for habit in found] == [player.lacks] * bool(player.lacks)
    for habit in found:
        assert 10 < habit.cost < 100
        assert f"about {round(habit.cost)} more games in 100" in habit.words
        assert all(record in games_of(player) for record, _ in habit.examples)
        assert habit.examples


@pytest.mark.slow
def test_the_simple_players_are_told_apart_and_a_mended_habit_is_noticed():
    """One test asks it all, since studying these games takes ten seconds."""
    sound, flawed = studies_of(SOUND), studies_of(SAVES_SPACES)
    assert lacks(BLIND, sound) == []
    for player in (WASTE_FIRST, SAVES_SPACES):
        assert [lack.id for lack in lacks(BLIND, studies_of(player))] == [player.lacks]
    assert skill_figures(sound)[-1] > skill_figures(flawed)[-1] + 20

    before, after = report(BLIND, flawed), report(BLIND, flawed + sound[:10])
    assert (before["gone"], before["habits"][0]["id"]) == ([], "spend spaces")
    assert after["habits"] == []
    for later in (sound[:10], sound[:12], sound, sound * 3):
        told = report(BLIND, flawed + later)
        assert (told["habits"], told["note"]) == ([], "")
        assert ["kept a space for a king" in words for words in told["gone"]] == [True]
    relapsed, never = report(BLIND, flawed + sound + flawed), report(BLIND, sound * 3)
    assert (relapsed["gone"], relapsed["habits"][0]["id"]) == ([], "spend spaces")
    assert (never["gone"], never["habits"], bool(never["note"])) == ([], [], True)
    assert after["figures"][-1] > before["figures"][-1]

    few = report(BLIND, flawed[:7])
    assert (few["habits"], few["skill"], set(few["figures"])) == ([], "", {None})
    assert few["note"].startswith("Too few games")


def test_moves_that_were_advised_are_not_the_players_own():
    record = WASTE_FIRST.play(3)
    own = study(record, (), Notes())
    helped = study(record, range(len(record.moves) + 1), Notes())
    assert own.cost > 0.3
    assert (helped.cost, helped.stake) == (0, 0)
    assert not any(lapses.times for lapses in helped.lapses.values())


def test_breaking_off_early_is_no_lapse():
    record = SAVES_SPACES.play(4)
    whole, part = (study(it, (), Notes()) for it in (record, record.undo(len(record.moves) - 4)))
    assert whole.lapses["spend spaces"].cost > 0.8
    assert whole.lapses["spend spaces"].example == len(record.moves) + 1
    assert abs(part.cost) < 0.05


@pytest.mark.parametrize(("number", "moves"), [(2, 10), (9, 4), (10, 20), (15, 10)])
def test_breaking_off_just_after_passing_a_move_over_does_not_cost_the_game(number, moves):
    record = SAVES_SPACES.play(number)
    assert study(record.undo(len(record.moves) - moves), (), Notes()).cost < 0.5


def test_too_few_games_name_nothing_and_what_is_no_record_is_refused(monkeypatch):
    monkeypatch.delattr("alleys.library.habits.study")  # Too few are not even studied.
    assert habits([]) == habits([SAVES_SPACES.play(4)] * 7) == []
    with pytest.raises(TypeError, match="a Record"):
        habits([Record.of_deal(BLIND, 1).position])


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_the_stock_of_drills_is_true_by_other_tries(game):
    drills = stock_of_drills(game)
    assert len(drills) >= (24 if "alleys" in game.id else 3)
    assert {drill.habit for drill in drills} <= set(habits_of(game))
    for drill in drills[:: 6 if game.hides_cards else 12]:
        position, view = drill.record.position, View.of(drill.record.position)
        better, worse = (
            hidden_chance(view, move) if game.hides_cards else open_chance(position.play(move))
            for move in (drill.better, drill.worse)
        )
        assert better > worse
        assert (better, worse) == pytest.approx(drill.chances, abs=0.15)


def test_blind_alleys_has_drills_for_each_large_habit_mostly_from_the_first_pass():
    drills = stock_of_drills(BLIND)
    for habit in habits_of(BLIND)[:3]:
        assert sum(drill.habit == habit for drill in drills) >= 5
    assert sum(drill.record.position.pass_number == 1 for drill in drills) > len(drills) / 2
    worded = [drill_in_words(drill) for drill in drills]
    assert {it["moves"][0]["is_better"] for it in worded} == {True, False}
    for drill, it in zip(drills, worded, strict=True):
        assert it["why"]
        assert (it["title"] == habit_tip(BLIND, drill.habit).title) != drill.is_exception


@pytest.mark.parametrize(
    ("game", "habit"),
    [
        *((BLIND, habit) for habit in ("spend spaces", "turn cards first")),
        *((STREETS, habit) for habit in habits_of(STREETS)),
    ],
)
def test_following_a_habit_without_looking_does_not_answer_its_drills(game, habit):
    drills = [drill for drill in stock_of_drills(game) if drill.habit == habit]
    assert 1 / 4 <= sum(drill.is_exception for drill in drills) / len(drills) <= 1 / 2


def test_a_space_is_sometimes_for_the_king_and_sometimes_to_be_left():
    answers = {str(it.better)[0] for it in stock_of_drills(BLIND) if it.habit == "spend spaces"}
    assert answers > {"K", "d"}
