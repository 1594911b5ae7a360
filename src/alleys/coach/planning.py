"""The next move of a win, when every card is known, chosen so as never to go in circles.

The solver's line from the next position need not be the rest of its line from this one, so
following first moves could swap two cards for ever. Hence the solver is also asked about each
position that its lines pass before they gain ground, and the shortest of all those lines through
this position is followed. After the move, the positions asked about are fewer, or else they are
the same and the line is shorter. Ground gained is never given up, so the game ends.

An open game with room to spare can have too many such positions. The move is then the first of
the shortest way to gain ground and still win, which is a move shorter from the next position.
"""

from dataclasses import replace
from typing import NamedTuple

from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.progress import Obstacles
from alleys.solver.budget import Budget
from alleys.solver.kernels.expand_steps import expand_steps
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.rearranging import Rearranging
from alleys.solver.lines import replay
from alleys.solver.solving import Cancel, decide
from alleys.solver.verdicts import Verdict

# In states, so that every machine gives the same advice.
BUDGET = Budget(states=20_000_000, memory=500_000_000)
_QUICK = Budget(states=100_000)
_MOST_POSITIONS = 200
_MOST_POSITIONS_IF_OPEN = 25
_MOST_REARRANGED_STATES = 1_000_000


class Plan(NamedTuple):
    verdict: str
    moves: tuple[Move, ...] = ()
    """The start of a win: up to the move that gains ground, at least."""
    later: tuple[Move, ...] = ()
    """How the win might go on, which can show what the moves are for."""


def plan(position: Position, cancel: Cancel | None = None) -> Plan:
    start = in_order(position)
    verdict = decide(start, BUDGET, cancel=cancel)
    if not verdict.moves:
        return Plan(verdict.verdict)
    best = _route(start, verdict)
    left = len(verdict.moves)
    asked, waiting = {start}, best[1:-1]
    most = _MOST_POSITIONS if position.game.stock else _MOST_POSITIONS_IF_OPEN
    while waiting and len(asked) < most:
        other = waiting.pop()
        if other in asked:
            continue
        asked.add(other)
        found = decide(other, BUDGET, cancel=cancel)
        route = _route(other, found)
        waiting += route[1:-1]
        if start in route and len(found.moves) - route.index(start) < left:
            best, left = route[route.index(start) :], len(found.moves) - route.index(start)
    if set(waiting) - asked and not position.game.stock:
        best = _shortest_way_on(start, cancel) or best
    return Plan(verdict.verdict, moves_along(position, best))


def _shortest_way_on(start: Position, cancel: Cancel | None) -> list[Position]:
    layout = Layout.of(start)
    for steps in Rearranging(layout).ways_out(_MOST_REARRANGED_STATES):
        if cancel and cancel.is_set():
            break
        _, route = replay(start, expand_steps(layout, steps))
        if decide(in_order(route[-1]), _QUICK, cancel=cancel).verdict == "winnable":
            return [*map(in_order, route)]
    return []


def in_order(position: Position) -> Position:
    """The same position, whatever the order of its columns and however many passes it took."""
    stock = position.game.stock
    dealt_along = stock and stock.onto_columns and position.stock
    return replace(
        position,
        columns=position.columns if dealt_along else tuple(sorted(position.columns)),
        reserve=tuple(sorted(position.reserve)),
        pass_number=position.pass_number if stock and stock.passes else 1,
    )


def _route(position: Position, verdict: Verdict) -> list[Position]:
    """The positions of a line, up to the first that has gained ground."""
    route, before = [position], ground(position)
    for move in verdict.moves:
        position = position.play(move)
        route.append(in_order(position))
        if ground(position) != before:
            break
    return route


def ground(position: Position) -> tuple[int, ...]:
    """Counts that no line of the solver's ever turns back."""
    game = position.game
    return (
        min(position.foundations) if game.cards_come_back else sum(position.foundations),
        len(position.stock) if game.stock and game.stock.passes else 0,
        *Obstacles.of(position),
    )


def moves_along(position: Position, route: list[Position]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for goal in route[1:]:
        moves.append(next(m for m in position.legal_moves() if in_order(position.play(m)) == goal))
        position = position.play(moves[-1])
    return tuple(moves)
