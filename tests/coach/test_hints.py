import re
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from alleys import GAMES, Card, Column, PositionError, Record, View, deal, hint
from alleys.coach import planning
from alleys.coach.hints import follow_hints
from alleys.rules.routine import due_cards, finishing_moves, is_safe_home
from tests.coach.games import thrown_away, winnable
from tests.tables import every_game, random_game, table

OPEN = {
    "streets-and-alleys": 110,
    "beleaguered-castle": 40,
    "bakers-dozen": 30,
    "flower-garden": 20,
}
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


@pytest.mark.parametrize(
    ("game", "first"),
    [
        pytest.param(game, first, marks=pytest.mark.slow if first or game != QUICK_OPEN else ())
        for game, deals in OPEN.items()
        for first in range(0, deals, 10)
    ],
)
def test_hints_alone_win_an_open_game(game, first):
    for record, _ in islice(winnable(game), first, first + 10):
        last, _ = hinted_game(game, record.deal)[-1]
        assert finishing_moves(last), f"deal {record.deal}"


def test_first_moves_of_the_solver_alone_would_go_in_circles(monkeypatch):
    def follow_until_a_circle():
        for record, _ in winnable("streets-and-alleys"):
            list(hinted_positions(record.position))

    monkeypatch.setattr(planning, "_MOST_POSITIONS_IF_OPEN", 0)
    monkeypatch.setattr(planning, "_MOST_REARRANGED_STATES", 0)
    with pytest.raises(AssertionError, match="circles"):
        follow_until_a_circle()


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


@every_game
def test_every_reason_is_one_true_sentence(game):
    claims = 0
    for record, _ in islice(winnable(game), 2):
        for before, found in hinted_game(game, record.deal):
            if found:
                assert re.fullmatch(r"[A-Z][^.]+\.", found.reason)
                claims += check_claims(found.reason.lower(), before, before.play(found.move))
    assert claims > 10


def check_claims(reason, before, after):
    def card(phrase):
        return [Card.parse(label) for label in re.findall(phrase.replace("X", r"(\w+.)"), reason)]

    def spaces(position):
        return sum(not up for _, up in position.columns)

    def face_down(position):
        return sum(len(down) for down, _ in position.columns)

    ends = [up[-1] for _, up in after.columns if up]
    claims = [c in due_cards(after) and c not in due_cards(before) for c in card("frees the X")]
    claims += [is_safe_home(before, c) for c in card("the X safely")]
    claims += [after.foundations[c.suit] == c.rank for c in card("sends the X")]
    claims += [c in ends for c in card("uncovers the X")]
    claims += [after.foundations[c.suit] == c.rank - 1 for c in card("digs towards the X")]
    claims += [c in before.waste and c in ends for c in card("gets the X")]
    for rider in card("a place for the X"):
        claims.append(any(str(move).startswith(f"{rider}-") for move in after.legal_moves()))
    if "empties" in reason:
        claims.append(spaces(after) > spaces(before))
    if "turns up" in reason:
        claims.append(face_down(after) < face_down(before))
    assert all(claims), reason
    return len(claims)


@pytest.mark.slow
def test_the_fair_player_wins_most_games_of_blind_alleys():
    games = [follow_hints(Record.of_deal("blind-alleys", number)) for number in range(1, 13)]
    assert sum(record.position.is_won for record in games) >= 10


def test_the_fair_player_brings_a_card_back_to_turn_up_another():
    columns = "QC", "TS 8S | 9H", "JS 5S | KD QS JH", "QH JC TH 9S 8H 7S 6H", "6S", "4S"
    position = table(
        "blind-alleys", *columns, home="TC QD 4H 2S", waste="KH KS 5H 3S KC 7H", pass_number=2
    )
    back = hint(position).move
    assert (str(back), str(hint(position.play(back)).move)) == ("TC-3", "9H-3")


def test_a_survey_plays_the_very_hints_that_a_player_is_given():
    record = follow_hints(Record.of_deal("blind-alleys", 3))
    assert [hint(position).move for position in record.positions()] == [*record.moves, None]


def test_a_position_that_is_not_whole_is_refused():
    with pytest.raises(PositionError):
        hint(table("klondike", "AS"))
