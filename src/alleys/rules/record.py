"""A game as its start and its moves. Undo, resume and links all derive from this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from alleys.rules.dealing import deal, deal_number
from alleys.rules.errors import IllegalMoveError, NotationError, RecordError
from alleys.rules.games import Game
from alleys.rules.moves import Move, parse_move, split_moves
from alleys.rules.position import Position

MOST_MOVES = 10_000


@dataclass(frozen=True, slots=True)
class Record:
    """A start, the legal moves played from it, and the position they reach.

    >>> record = Record.of_deal("blind-alleys", 1).play("AD-F draw")
    >>> record.undo().moves
    (<AD-F>,)
    """

    start: Position
    deal: int | None
    """None when the start is not a numbered deal."""
    moves: tuple[Move, ...]
    position: Position = field(repr=False)

    @staticmethod
    def of_deal(game: str | Game, number: int | str) -> "Record":
        """A game about to begin with a numbered deal."""
        start = deal(game, number)
        return Record(start, deal_number(number), (), start)

    @staticmethod
    def of_position(start: Position) -> "Record":
        """A game about to begin from any position."""
        return Record(start, None, (), start)

    def play(self, moves: str | Iterable[Move | str]) -> "Record":
        """Add moves, listed or in one string. An error says which move is at fault."""
        given = split_moves(moves) if isinstance(moves, str) else list(moves)
        check_length(len(self.moves) + len(given))
        position, played = self.position, list(self.moves)
        try:
            for each in given:
                move = parse_move(each) if isinstance(each, str) else each
                position = position.play(move)
                played.append(move)
        except (NotationError, IllegalMoveError) as error:
            raise type(error)(f"Move {len(played) + 1}: {error}") from None
        return Record(self.start, self.deal, tuple(played), position)

    def undo(self, count: int = 1) -> "Record":
        """Take back the last `count` moves, or all of them if there are fewer."""
        kept = self.moves[: max(0, len(self.moves) - count)]
        return replace(self, moves=(), position=self.start).play(kept)

    def positions(self) -> Iterator[Position]:
        """The start, and the position after each move."""
        return accumulate(self.moves, Position.play, initial=self.start)


def check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise RecordError(f"A game can have at most {MOST_MOVES:,} moves.")
