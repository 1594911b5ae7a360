"""The searches that each kind of game calls for.

An approach yields one attempt at a time. It is asked for another when the last has used its
allowance, or was a win in an easier game and so proved nothing.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from alleys.rules.games import Game
from alleys.rules.variants import nearest_usual
from alleys.solver.kernels.easthaven import Easthaven
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.open_game import OpenGame
from alleys.solver.kernels.search import Search
from alleys.solver.kernels.suitless import Suitless
from alleys.solver.kernels.waste_game import WasteGame
from alleys.solver.weights import GUIDED_CHANGES, SUITLESS_PENALTIES, WEIGHTS, Weights, jittered

_FRESH_STARTS = 16
_MOST_COLUMNS_REMEMBERED = 8  # One fewer beside a reserve.
_FEW_PASSES = 2


class Attempt(NamedTuple):
    search: Search
    allowance: float = inf
    """In states."""


Approach = Iterator[Attempt]
Method = Callable[[Layout, Weights, float], Approach]


def approaches(game: Game, layout: Layout) -> list[Approach]:
    """The first never gives up. The others join it if the position is hard."""
    weights = WEIGHTS[nearest_usual(game)]
    if game.stock is None:
        return [_ever_closer(layout, weights), _fresh_starts(_guided, layout, weights, 60_000)]
    method = _dealt_along if game.stock.onto_columns else _with_waste
    found = [method(layout, weights, inf), _fresh_starts(method, layout, weights, 10_000)]
    if game.stock.draw > 1 or layout.passes > _FEW_PASSES:
        found.append(_looser_stocks(layout, weights))
    return found


def _ever_closer(layout: Layout, weights: Weights) -> Approach:
    """Forget every suit; then those of all but the low cards, or the high ones; then none."""
    easier = Suitless(layout, weights | SUITLESS_PENALTIES)
    yield Attempt(easier)
    guide = easier.milestones()
    del easier  # Frees its memory.
    for change in GUIDED_CHANGES:
        yield Attempt(OpenGame(layout, weights | change, guide), 300_000)
    if len(layout.columns) + bool(layout.reserve) <= _MOST_COLUMNS_REMEMBERED:
        for ranks in (range(1, 7), range(6, 12)):
            yield from _guided(layout, weights, 1_200_000, ranks)
    yield Attempt(OpenGame(layout, weights, guide))


def _guided(
    layout: Layout, weights: Weights, allowance: float, ranks: range = range(0)
) -> Approach:
    easier = Suitless(layout, weights | SUITLESS_PENALTIES, ranks)
    yield Attempt(easier, allowance)
    guide = easier.milestones()
    del easier
    yield Attempt(OpenGame(layout, weights, guide), min(allowance, 100_000))


def _with_waste(layout: Layout, weights: Weights, allowance: float) -> Approach:
    yield Attempt(WasteGame(layout, weights), allowance)


def _dealt_along(layout: Layout, weights: Weights, allowance: float) -> Approach:
    yield Attempt(Easthaven(layout, weights), allowance)


def _fresh_starts(method: Method, layout: Layout, weights: Weights, allowance: int) -> Approach:
    """A win that one order of search misses for long, another often finds at once."""
    for seed in range(_FRESH_STARTS):
        yield from method(layout, jittered(weights, seed), allowance)


def _looser_stocks(layout: Layout, weights: Weights) -> Approach:
    """A stock that goes round often rarely loses a game but through its first few cards."""
    for kept_in_order in (0, 3, 9):
        yield Attempt(WasteGame(layout, weights, kept_in_order))
