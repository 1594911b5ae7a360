from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, takewhile
from random import Random
from statistics import median

import pytest

from alleys import GAMES, CardMove, Column, PositionError, Record, View, deal, hint
from alleys.coach.choose import advice, aiming, planning
from alleys.coach.choose.planning import Plan
from alleys.coach.explain.facts import Play
from alleys.coach.explain.goals import Aim
from alleys.coach.spots import Lure, lure_of
from alleys.library.hints import hint_as_json
from alleys.rules.moves import DRAW
from alleys.rules.progress import Ground
from alleys.rules.routine import finishing_moves
from alleys.solver.solving import decide
from tests.coach.fact_checks import (
    advised_against,
    check_goal,
    check_reason,
    check_words,
    promised,
    verdict,
)
from tests.coach.games import by_hints, thrown_away, winnable
from tests.tables import cards, random_game, table

OPEN = {"streets-and-alleys": 10, "beleaguered-castle": 3, "bakers-dozen": 3, "flower-garden": 3}
QUICK_OPEN = "streets-and-alleys"
HIDDEN = [name for name, game in GAMES.items() if game.hides_cards]


def hinted_positions(position):
    """Follow hints, each asked of a bare position, until only routine is left or they end."""
    seen = set()
    while not finishing_moves(position) and (found := hint(position)).move:
        layout = frozenset(position.columns), position.stock, position.waste, position.reserve
        assert (layout, position.pass_number) not in seen, "The hints go in circles"
        seen.add((layout, position.pass_number))
        yield position, found
        position = position.play(found.move)
    yield position, None


@cache
def hinted_game(game, number):
    return list(hinted_positions(deal(game, number)))


def check_invitation(position, play, then):
    """It keeps the win where every card is known, and elsewhere it is the next hint."""
    moves = (move for move in position.legal_moves() if isinstance(move, CardMove))
    made = [move for move in moves if Play.of(position, move) == play]
    assert not (then and set(made) <= set(then.avoid))
    if View.of(position).unseen[1:]:
        assert then.move in made
    else:
        assert any(verdict(position.play(move)) != "unwinnable" for move in made)


def check_hints(played):
    """All that must hold of a game by hints. One test asks it all, since a game takes a second."""
    moves = [found.move for _, found in played if found] + finishing_moves(played[-1][0])
    for index, ((position, found), (after, then)) in enumerate(pairwise(played)):
        check_goal(position, found.facts.goal)
        check_reason(position, found.facts.reason, moves[index:])
        check_words(position, found)
        if invited := promised(found.facts.reason):
            check_invitation(after, invited, then)
        assert all(verdict(position.play(move)) == "unwinnable" for move in found.avoid)
        assert bool(found.avoid) == bool(found.warning)
        if then and isinstance(then.move, CardMove):
            assert Play.of(after, then.move) not in advised_against(found.facts), position
        if then and found.facts.goal.aim is Aim.LOOK and after.waste[-1] in found.cards:
            come, rider = after.waste[-1], found.facts.goal.rider
            wanted = [come, rider] if rider else [come]
            assert [getattr(move, "card", None) for move in then.plan[: len(wanted)]] == wanted
        unseen = View.of(position).unseen
        before_the_last = Record.of_position(position).play(found.plan[:-1]).position
        assert View.of(before_the_last).unseen == unseen, "The plan goes past an unseen card"
        if then and found.plan[1:]:
            assert then.plan == found.plan[1:], "The next hint leaves the plan"
            assert (then.facts.goal.aim, then.cards) == (found.facts.goal.aim, found.cards)
        if then and isinstance(found.move, CardMove) and View.of(after).unseen == unseen:
            assert found.move.card != getattr(then.move, "card", None), "It moves twice running"
    return len(moves)


@pytest.mark.slow
@pytest.mark.parametrize("game", OPEN)
def test_hints_alone_win_an_open_game_by_true_plans(game):
    lengths = []
    for record, _ in islice(winnable(game), OPEN[game]):
        played = hinted_game(game, record.deal)
        assert finishing_moves(played[-1][0]), f"deal {record.deal}"
        lengths.append(check_hints(played))
    assert median(lengths) <= 105


@pytest.mark.parametrize("game", HIDDEN)
def test_hints_among_hidden_cards_are_true_plans(game):
    games = [hinted_game(game, record.deal) for record, _ in islice(winnable(game), 3)]
    assert sum(map(check_hints, games)) > 100
    hints = [(position, found) for played in games for position, found in played[:-1]]
    assert max(len(found.plan) for _, found in hints) >= 3


def test_nine_in_ten_natural_moves_that_lose_are_warned_against():
    warned = [
        move in found.avoid
        for record, _ in islice(winnable(QUICK_OPEN), OPEN[QUICK_OPEN])
        for position, found in hinted_game(QUICK_OPEN, record.deal)[:-1]
        for move in position.legal_moves()
        if lure_of(position, move) and verdict(position.play(move)) == "unwinnable"
    ]
    assert len(warned) > 20
    assert sum(warned) >= 0.9 * len(warned)


def test_a_warning_says_briefly_what_would_follow():
    found = hint(Record.of_deal(QUICK_OPEN, 17).play("AD-F 2D-F 3D-F 3H-8"))
    assert [*map(str, found.avoid)] == ["5C-7"]
    assert found.warning == "5♣ onto the 6♠ would lose: it traps the A♠."


def test_a_card_that_must_not_go_home_yet_is_not_invited_to():
    (_, found), (_, then) = hinted_game(QUICK_OPEN, 7)[37:39]
    assert (str(found.move), str(then.avoid[0])) == ("6C-F", "7C-F")
    assert found.reason == "The 6♣ is in the way of the 7♣."


def test_the_table_says_nothing_where_there_is_nothing_to_learn():
    told = [hint_as_json(*pair)["text"] for pair in hinted_game(QUICK_OPEN, 7)[:-1]]
    assert told[6] == "Send the A♠ home."
    assert told[8] == "Free the 2♣. Move the 10♣ onto the J♠. Then the 2♣ can go home."
    last, _ = hinted_game(QUICK_OPEN, 7)[-1]
    assert hint_as_json(last, hint(last))["text"] == ""


def test_an_ace_and_a_lone_draw_are_routine_and_a_choice_is_not():
    ace, choice = hint(deal("blind-alleys", 1)), hint(deal(QUICK_OPEN, 194278839).play("AS-F"))
    assert (ace.facts.is_routine, ace.reason) == (True, "Aces always go home.")
    assert not choice.facts.is_routine
    draws = [found for _, found in hinted_game("blind-alleys", 2)[:-1] if found.move is DRAW]
    assert any(found.facts.is_routine for found in draws)


@pytest.mark.parametrize("game", ["blind-alleys", "klondike"])
def test_a_hint_does_not_depend_on_the_games_name(game):
    renamed = replace(GAMES[game], id="patience", name="Patience")
    for position, found in hinted_game(game, 2)[:40]:
        assert hint(replace(position, game=renamed)) == found


def test_klondike_is_won_without_going_round_and_round():
    games = [by_hints("klondike", number) for number in range(1, 9)]
    assert median(len(game.moves) for game in games if game.position.is_won) <= 160


def test_first_moves_of_the_solver_alone_would_go_in_circles_but_hints_do_not(monkeypatch, request):
    def first_moves(position, cancel):
        return Plan("winnable", decide(position).moves[:1])

    def circles(position):
        seen = set()
        while not position.is_won and position not in seen:
            seen.add(position)
            position = planning.in_order(position.play(first_moves(position, None).moves[0]))
        return not position.is_won

    start = next(record.position for record, _ in winnable(QUICK_OPEN) if circles(record.position))
    monkeypatch.setattr(aiming, "_choose", first_moves)
    advice._search.forget()
    request.addfinalizer(advice._search.forget)
    *_, (last, _) = hinted_positions(start)
    assert finishing_moves(last)


def test_the_two_ways_out_of_a_circle_do_not_undo_each_other():
    moves = """9S-2 4D-5 3H-5 4H-3 AC-F 8H-1 QD-6 7C-1 6C-1 JC-6 2H-4 8C-2 4H-7 5H-1 AD-F 4H-3
        3H-3 JD-7 2C-F 3H-5 7S-2 5H-8 2H-5 3S-3 2D-F 6C-2 5H-2 6S-1"""
    start = Record.of_deal(QUICK_OPEN, 60322).play(moves).position
    assert any(Ground.of(position) != Ground.of(start) for position, _ in hinted_positions(start))


def test_a_lost_open_game_is_called_lost():
    found = hint(thrown_away("streets-and-alleys")[0].position)
    assert (found.move, found.lost) == (None, True)


def reshuffled(position, seed):
    unseen = list(View.of(position).unseen)
    Random(seed).shuffle(unseen)
    columns = tuple(Column(tuple(unseen.pop() for _ in down), up) for down, up in position.columns)
    return replace(position, columns=columns, stock=tuple(unseen) or position.stock)


@pytest.mark.parametrize("game", HIDDEN)
def test_unseen_cards_never_change_a_hint_or_its_reason(game):
    played = [position for position, _ in hinted_game(game, 2)]
    strayed = [random_game(game, number, 9 * number).position for number in range(1, 11)]
    changed = 0
    for position in played[::3] + strayed:
        other = reshuffled(position, changed)
        changed += other != position
        assert hint(other) == hint(position) == hint(View.of(position))
    assert changed >= 10


@pytest.mark.parametrize("number", [500009, 500011, 500017])
def test_a_card_that_was_dug_for_is_not_covered_by_the_next_hint(number):
    played = hinted_game(QUICK_OPEN, number)[:-1]
    for (_, found), (position, then) in pairwise(played):
        if found.goal.startswith(("Dig", "Free")) and not found.plan[1:] and then.move.column:
            assert found.cards[0] not in position.columns[then.move.column - 1].up


def test_the_plan_to_empty_a_column_is_said():
    found = hint(deal("streets-and-alleys", 194278839).play("AS-F"))
    assert found.goal == "Empty the 7♣’s column."
    assert found.cards == cards("7C")


def test_a_card_that_comes_back_is_built_on_next():
    record = by_hints("blind-alleys", 3)
    steps = zip(record.positions(), pairwise(record.moves), strict=False)
    back = [
        (move, then)
        for position, (move, then) in steps
        if isinstance(move, CardMove) and move.card.rank <= position.foundations[move.card.suit]
    ]
    assert back
    assert all(getattr(then, "column", None) == move.column for move, then in back)


class Fuse:
    """A `cancel` that is set once it has been asked so many times."""

    def __init__(self, length):
        self.length = length

    def is_set(self):
        self.length -= 1
        return self.length < 0


@pytest.mark.parametrize("number", [10, 400027])
def test_hints_that_are_cut_short_never_go_in_circles(number):
    position, random, seen, refusals = deal("streets-and-alleys", number), Random(0), set(), 0
    advice._search.forget()
    while not finishing_moves(position):
        found = hint(position, cancel=Fuse(random.choice([0, 1, 3, 10, 30, 100, 10**6])))
        if found.move:
            assert position not in seen
            seen.add(position)
            position = position.play(found.move)
        else:
            assert (found.lost, "Asking again" in found.reason) == (False, True)
            refusals += 1
    assert refusals


@pytest.mark.slow
def test_the_fair_player_wins_most_games_of_blind_alleys():
    games = [by_hints("blind-alleys", number) for number in range(1, 13)]
    assert sum(record.position.is_won for record in games) >= 10


def test_the_fair_player_brings_a_card_back_to_turn_up_another():
    columns = "QC", "TS 8S | 9H", "JS 5S | KD QS JH", "QH JC TH 9S 8H 7S 6H", "6S", "4S"
    position = table(
        "blind-alleys", *columns, home="TC QD 4H 2S", waste="KH KS 5H 3S KC 7H", pass_number=2
    )
    back = hint(position).move
    assert (str(back), str(hint(position.play(back)).move)) == ("TC-3", "9H-3")


def test_a_draw_with_no_card_in_view_is_not_told_twice():
    told = (hint_as_json(*pair) for pair in hinted_game("blind-alleys", 70019)[:-1])
    idle = {it["text"] for it in told if it["goal"] == "Go on through the stock."}
    assert "Draw from the stock." in idle
    assert not any("Go on" in text for text in idle)


def test_a_survey_plays_the_very_hints_that_a_player_is_given():
    record = by_hints("blind-alleys", 3)
    assert [hint(position).move for position in record.positions()] == [*record.moves, None]


def test_a_position_that_is_not_whole_is_refused():
    with pytest.raises(PositionError):
        hint(table("klondike", "AS"))


# In these deals, the luck of playing on favours such a draw. A new network needs others.
@pytest.mark.parametrize("number", [70019, 70023, 70033])
def test_a_move_that_turns_a_card_up_is_not_passed_over_for_a_draw_that_is_no_better(number):
    first_pass = [(p, found) for p, found in hinted_game("blind-alleys", number)[:-1] if p.stock]
    for position, found in takewhile(lambda pair: pair[0].pass_number == 1, first_pass):
        lures = {lure_of(position, move) for move in position.legal_moves()}
        assert found.move is not DRAW or Lure.TURNS_UP not in lures
