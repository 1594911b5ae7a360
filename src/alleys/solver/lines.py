"""From a kernel's steps to a short line of real moves, replayed under the rules."""

from collections.abc import Iterator

from alleys.rules.cards import PACK, Card
from alleys.rules.errors import IllegalMoveError
from alleys.rules.moves import DRAW, REDEAL, CardMove, Move
from alleys.rules.position import Position
from alleys.solver.kernels.detours import shorten
from alleys.solver.kernels.layout import (
    ANY_COLUMN,
    HOME,
    NO_CARD,
    SPACE,
    Layout,
    Step,
    move_of,
    step_of,
)


def winning_line(start: Position, layout: Layout, steps: list[Step]) -> tuple[Move, ...]:
    """Raises RuntimeError, rather than return a line that does not win."""
    line = _follow(start, steps)
    shorter = shorten(layout, [step_of(move) for move in line.moves])
    if len(shorter) < len(line.moves):
        line = _Line(start)
        for step in shorter:
            line.play(move_of(step, line.position))
    if not line.position.is_won:
        raise RuntimeError(f"The solver's line does not win {start}")
    return tuple(line.moves)


def moves_for(start: Position, steps: list[Step]) -> tuple[Move, ...]:
    return tuple(_follow(start, steps).moves)


def _follow(start: Position, steps: list[Step]) -> "_Line":
    line = _Line(start)
    for step in steps:
        line.take(step)
    return line


class _Line:
    """Moves being played out, with those added that a step takes for granted."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        try:
            self.position = self.position.play(move)
        except IllegalMoveError as error:  # Our fault, which must not pass for bad input.
            raise RuntimeError(f"The solver broke a rule in {self.position}") from error
        self.moves.append(move)

    def take(self, step: Step) -> None:
        number, target = step
        stock = self.position.game.stock
        if number == NO_CARD or (stock and stock.onto_columns):
            return self.play(move_of(step, self.position))
        card = PACK[number]
        self._draw_to(card)
        if target == HOME:
            self._uncover(card)
            return self.play(CardMove(card))
        if target == ANY_COLUMN:
            return self.play(CardMove(card, self._room_for(card)))
        return self.play(
            CardMove(card, self._ends().index(None if target == SPACE else PACK[target]) + 1)
        )

    def _ends(self) -> list[Card | None]:
        return [up[-1] if up else None for _, up in self.position.columns]

    def _draw_to(self, card: Card) -> None:
        if card not in self.position.stock + self.position.waste:
            return
        while self.position.waste[-1:] != (card,):
            self.play(DRAW if self.position.stock else REDEAL)

    def _uncover(self, card: Card) -> None:
        for _, up in self.position.columns:
            if card in up[:-1]:
                rider = up[up.index(card) + 1]
                self.play(CardMove(rider, self._room_for(rider)))

    def _parents(self, card: Card) -> Iterator[int]:
        builds_on = self.position.game.builds_on
        return (
            number for number, end in enumerate(self._ends(), 1) if end and builds_on(card, end)
        )

    def _room_for(self, card: Card) -> int:
        """A column that takes `card`. If need be, one is emptied onto another."""
        if parent := next(self._parents(card), None):
            return parent
        if None not in self._ends():
            self.play(next(self._merges()))
        return self._ends().index(None) + 1

    def _merges(self) -> Iterator[Move]:
        for down, up in self.position.columns:
            if not down and not self.position.why_not_lift(up[0]):
                yield from (CardMove(up[0], parent) for parent in self._parents(up[0]))
