"""The search that picks the deal of a seed, or of a day that is in no list.

Each has the first of its deals that this search wins. A better search would win one that this
passes over, and so change the deal. So its order and its budget never change, nor the order in
which these kernels meet their states.
"""

from alleys.rules.errors import AlleysError
from alleys.rules.games import BAKERS_DOZEN, PAS_SEUL, Game
from alleys.rules.position import Position
from alleys.rules.variants import nearest_usual
from alleys.solver.approaches import Approach, Attempt, can_remember, fresh_guides, without_sweeps
from alleys.solver.budget import Budget
from alleys.solver.kernels.beam import Beam
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.open_game import OpenGame
from alleys.solver.kernels.suitless import Suitless
from alleys.solver.shortening import TURN, beam_weights
from alleys.solver.solving import decide
from alleys.solver.verdicts import MEMORY_REFUSED, Undecided, Verdict, Winnable
from alleys.solver.weights import SUITLESS_PENALTIES, WEIGHTS, Weights

_BUDGET = Budget(states=4_000_000, memory=250_000_000)
_GUIDED_CHANGES: list[Weights] = [
    {},
    {"move": 0, "over_due": 8, "astray": 30},
    {"family": 0, "likeness": 30, "out": 0, "astray": 20},
]
_TOO_LITTLE_MEMORY = "There is too little memory here to work out the deal for this date."


def is_won(start: Position) -> bool:
    found = searched(start)
    if not isinstance(found, Undecided):
        return isinstance(found, Winnable)
    # To pass over the deal would give this date another deal here than elsewhere.
    if found.reason == MEMORY_REFUSED:
        raise AlleysError(_TOO_LITTLE_MEMORY)
    try:
        return nearest_usual(start.game) in (PAS_SEUL, BAKERS_DOZEN) and _a_beam_wins(start)
    except MemoryError:
        raise AlleysError(_TOO_LITTLE_MEMORY) from None


def searched(start: Position, budget: Budget = _BUDGET) -> Verdict:
    return decide(start, budget, plan=_plan)


def _plan(game: Game, layout: Layout) -> list[Approach]:
    weights = WEIGHTS[nearest_usual(game)]
    if game.stock:
        return without_sweeps(layout, weights)
    return [_ever_closer(layout, weights), fresh_guides(layout, weights, pools=False)]


def _ever_closer(layout: Layout, weights: Weights) -> Approach:
    easier = Suitless(layout, weights | SUITLESS_PENALTIES, pools=False)
    yield Attempt(easier)
    guide = easier.milestones()
    del easier  # Frees its memory.
    for change in _GUIDED_CHANGES:
        yield Attempt(OpenGame(layout, weights | change, guide, pools=False), 300_000)
    for ranks in (range(1, 7), range(6, 12)) if can_remember(layout) else ():
        easier = Suitless(layout, weights | SUITLESS_PENALTIES, ranks, pools=False)
        yield Attempt(easier, 1_200_000)
        closer = easier.milestones()
        del easier
        yield Attempt(OpenGame(layout, weights, closer, pools=False), 100_000)
    yield Attempt(OpenGame(layout, weights, guide, pools=False))


def _a_beam_wins(start: Position) -> bool:
    beam = Beam(Layout.of(start), beam_weights(start.game), 1000, 110)
    while beam.advance(TURN):
        pass
    return bool(beam.steps())
