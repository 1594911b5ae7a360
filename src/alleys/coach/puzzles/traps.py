"""Moves that look right, and lose."""

from enum import IntEnum, auto

from alleys.coach.spots import Spot, is_home, target_of
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.solver.budget import Budget
from alleys.solver.solving import decide
from alleys.solver.verdicts import Unwinnable

BUDGET = Budget(states=20_000)
"""Small, so that the player's own way through a puzzle is quickly decided too."""


class Lure(IntEnum):
    """What makes a move natural, the strongest first."""

    HOME = auto()
    TURNS_UP = auto()
    BUILDS = auto()
    FILLS_SPACE = auto()


def lure_of(position: Position, move: Move) -> Lure | None:
    """None for the stock, a card coming back, and a move that uncovers nothing new."""
    if not isinstance(move, CardMove) or is_home(position, move.card):
        return None
    if move.column is None:
        return Lure.HOME
    spot = Spot.left_by(position, move)
    if spot.beneath and position.game.builds_on(move.card, spot.beneath[-1]):
        return None
    if spot.turns_up:
        return Lure.TURNS_UP
    if target_of(position, move):
        return Lure.BUILDS
    return None if spot.empties else Lure.FILLS_SPACE


def traps_in(position: Position) -> list[Move]:
    """The natural moves that are proved to lose, the most tempting first."""
    lures = {move: lure for move in position.legal_moves() if (lure := lure_of(position, move))}
    natural = sorted(lures, key=lures.__getitem__)
    return [move for move in natural if isinstance(decide(position.play(move), BUDGET), Unwinnable)]
