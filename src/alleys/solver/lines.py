"""From a search's steps to a short line of real moves, replayed under the rules."""

from alleys.rules.errors import IllegalMoveError
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.solver.kernels.detours import shorten
from alleys.solver.kernels.expand_steps import expand_steps
from alleys.solver.kernels.layout import Layout, Step, move_of


def winning_line(start: Position, layout: Layout, steps: list[Step]) -> tuple[Move, ...]:
    """The line that a search's steps stand for."""
    return checked_line(start, layout, expand_steps(layout, steps))


def checked_line(start: Position, layout: Layout, steps: list[Step]) -> tuple[Move, ...]:
    """Single moves, less any detours. Raises RuntimeError, rather than a line that does not win."""
    moves, positions = replay(start, shorten(layout, steps))
    if not positions[-1].is_won:
        raise RuntimeError(f"The solver's line does not win this game of {start}")
    return tuple(moves)


def replay(start: Position, steps: list[Step]) -> tuple[list[Move], list[Position]]:
    """The moves that expanded steps stand for, and the positions from `start` to the last."""
    moves, positions = list[Move](), [start]
    try:
        for step in steps:
            moves.append(move_of(step, positions[-1]))
            positions.append(positions[-1].play(moves[-1]))
    except IllegalMoveError as error:  # Our fault, which must not pass for bad input.
        raise RuntimeError(f"The solver broke a rule in this game of {positions[-1]}") from error
    return moves, positions
