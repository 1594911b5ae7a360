"""What a player has seen of a position. Code that is given a View cannot peek."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from alleys.rules.cards import PACK, Pile
from alleys.rules.errors import PositionError
from alleys.rules.expecting import expect
from alleys.rules.games import Game
from alleys.rules.moves import Move, split_moves
from alleys.rules.position import Column, Position
from alleys.rules.record import Record


class SeenColumn(NamedTuple):
    """How many cards lie face down, and the face-up ones on them."""

    down: int
    up: Pile


@dataclass(frozen=True, slots=True)
class View:
    """The cards on show, and those that a player with a perfect memory saw go by."""

    game: Game
    columns: tuple[SeenColumn, ...]
    foundations: tuple[int, ...]
    stock_size: int
    remembered_stock: Pile
    """Empty during the first pass; after that, the whole stock in order."""
    waste: Pile
    reserve: Pile
    pass_number: int

    @staticmethod
    def of(position: Position) -> "View":
        """What the player of `position` knows."""
        expect(position, Position, "a Position")
        return View(
            position.game,
            tuple(SeenColumn(len(down), up) for down, up in position.columns),
            position.foundations,
            len(position.stock),
            position.stock if position.pass_number > 1 else (),
            position.waste,
            position.reserve,
            position.pass_number,
        )

    @property
    def unseen(self) -> Pile:
        """The cards that the player has yet to meet, in the order of a new pack."""
        seen = {card for column in self.columns for card in column.up}
        seen.update(self.remembered_stock, self.waste, self.reserve)
        return tuple(c for c in PACK if c.rank > self.foundations[c.suit] and c not in seen)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. None depends on an unseen card, so any cards do for the stock."""
        columns = tuple(Column((), up) for _, up in self.columns)
        piles = columns, self.foundations, PACK[: self.stock_size], self.waste, self.reserve
        return Position(self.game, *piles, self.pass_number).legal_moves()


def view_after(
    position: Position, stand_ins: Pile, moves: Move | str | Iterable[Move | str]
) -> View:
    """Play on a position in which `stand_ins` lie, in any order, for cards that nobody knows.

    Raises:
        PositionError: A move would show one of them.
    """
    record = Record.of_position(position)
    if isinstance(moves, Move):  # A CardMove is a tuple, but no list of moves.
        moves = [moves]
    for move in split_moves(moves) if isinstance(moves, str) else moves:
        record = record.play([move])
        # A lone unknown card can only be the one that is missing.
        if stand_ins[1:] and not set(stand_ins) <= set(View.of(record.position).unseen):
            raise PositionError(
                f'Move {len(record.moves)}: {record.moves[-1]} turns up a card given as "??". '
                "Name that card in the board, as in <7H>, or give the board after the move."
            )
    return View.of(record.position)
