"""What a move leaves behind, as the player sees it."""

from typing import NamedTuple

from alleys.rules.cards import Card, Pile
from alleys.rules.moves import DRAW, CardMove, Move
from alleys.rules.position import Position


class Spot(NamedTuple):
    """Where the moved card lay."""

    in_column: bool = False
    face_down: int = 0
    beneath: Pile = ()
    """The face-up cards under it."""

    @staticmethod
    def left_by(position: Position, move: Move) -> "Spot":
        for down, up in position.columns:
            if isinstance(move, CardMove) and move.card in up:
                return Spot(True, len(down), up[: up.index(move.card)])
        return Spot()

    @property
    def turns_up(self) -> bool:
        return bool(self.face_down) and not self.beneath

    @property
    def empties(self) -> bool:
        return self.in_column and not self.face_down and not self.beneath


def goes_home(move: Move) -> bool:
    return isinstance(move, CardMove) and move.column is None


def shows_a_card(position: Position, move: Move) -> bool:
    """Whether the player meets a card for the first time."""
    return (move is DRAW and position.pass_number == 1) or Spot.left_by(position, move).turns_up


def is_due(position: Position, card: Card) -> bool:
    return card.rank == position.foundations[card.suit] + 1


def next_due_beneath(position: Position, spot: Spot) -> Card | None:
    return next((card for card in reversed(spot.beneath) if is_due(position, card)), None)
