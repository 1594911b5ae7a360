"""Small pictures of a table, made of the real cards. A card is 100 by 140."""

from dataclasses import dataclass
from typing import NamedTuple

from alleys.rules.cards import Card, Pile, Suit
from alleys.rules.position import Position

PITCH, HEIGHT, _ROW_GAP = 112, 140, 24
UP_STEP, _DOWN_STEP = 36, 16


class Piece(NamedTuple):
    """A card's notation, "back", or an empty place: "suit-H" and the like, or ""."""

    face: str
    x: float
    y: float


@dataclass(frozen=True)
class Picture:
    pieces: list[Piece]
    width: float
    height: float

    @staticmethod
    def around(pieces: list[Piece]) -> "Picture":
        """Just large enough."""
        right, bottom = max(piece.x for piece in pieces), max(piece.y for piece in pieces)
        return Picture(pieces, right + 100, bottom + HEIGHT)


def fan(down: Pile, up: Pile, x: float, y: float) -> list[Piece]:
    """A column, or its empty place."""
    pieces = []
    for face in ["back"] * len(down) + [str(card) for card in up] or [""]:
        pieces.append(Piece(face, x, y))
        y += _DOWN_STEP if face == "back" else UP_STEP
    return pieces


def picture(position: Position) -> Picture:
    game, across = position.game, len(position.columns)
    pieces = []
    if game.stock:
        pieces.append(Piece("back" if position.stock else "", 0, 0))
    if game.has_waste:
        pieces.append(Piece(str(position.waste[-1]) if position.waste else "", PITCH, 0))
    first = across - 4 if game.stock else (across - 4) / 2
    for suit in Suit:
        rank = position.foundations[suit]
        face = str(Card(rank, suit)) if rank else f"suit-{suit.letter}"
        pieces.append(Piece(face, (first + suit) * PITCH, 0))
    for index, (down, up) in enumerate(position.columns):
        pieces += fan(down, up, index * PITCH, HEIGHT + _ROW_GAP)
    for index, card in enumerate(sorted(position.reserve)):
        row, place = divmod(index, 2)
        pieces.append(Piece(str(card), (across + place + 0.3) * PITCH, row * 48))
    return Picture.around(pieces)
