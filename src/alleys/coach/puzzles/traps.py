"""Moves that look right, and lose."""

from enum import IntEnum, auto

from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Column, Position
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
    if not isinstance(move, CardMove) or move.card.rank <= position.foundations[move.card.suit]:
        return None
    card, number = move
    if number is None:
        return Lure.HOME
    down, up = next((column for column in position.columns if card in column.up), Column())
    under = up[: up.index(card)] if up else ()
    if under and position.game.builds_on(card, under[-1]):
        return None
    if down and not under:
        return Lure.TURNS_UP
    if position.columns[number - 1].up:
        return Lure.BUILDS
    return Lure.FILLS_SPACE if under or not up else None


def traps_in(position: Position) -> list[Move]:
    """The natural moves that are proved to lose, the most tempting first."""
    lures = {move: lure for move in position.legal_moves() if (lure := lure_of(position, move))}
    natural = sorted(lures, key=lures.__getitem__)
    return [move for move in natural if isinstance(decide(position.play(move), BUDGET), Unwinnable)]
