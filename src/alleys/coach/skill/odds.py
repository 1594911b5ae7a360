"""The chance of winning by good play, from what a player has seen."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, permutations
from statistics import fmean

from alleys.coach import limits
from alleys.coach.choose.arrangements import Arrangements, quick_verdict
from alleys.coach.choose.last_cards import FEW_CARDS
from alleys.coach.seeing import view_of
from alleys.players import network, planner
from alleys.rules.games import Game
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.progress import in_order
from alleys.rules.record import Record
from alleys.rules.view import View, imagine
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Status
from alleys.solver.solving import decide

SLIM = 0.005
"""The chance in an open game that the solver wins, though the planner never did."""
_FEW_UNSEEN = 3
_HOPELESS, _ORDERS_TRIED = 0.05, 6
# The network judges its own play, and the hints play otherwise. Its odds are raised to a power and
# multiplied by a factor, both fitted to what the hints win, as bench.calibration measures it.
_CALIBRATION = {
    "blind-alleys": (1.45, 1.0),
    "easthaven": (1.14, 1.09),
    "pas-seul": (0.73, 1.03),
    "klondike-draw-3": (0.93, 1.14),
}


@dataclass(frozen=True)
class Odds:
    chance: float
    """From 0 to 1."""
    moves: Mapping[Move, float]
    """The chance after each legal move, the best first."""


def odds(position: Position | Record | View) -> Odds:
    """The chance that a sound player, who never peeks or undoes, wins from here.

    Equal views give equal odds, whatever lies face down. In an open game they are zero wherever
    the game cannot be won.

    >>> from alleys import deal
    >>> odds(deal("streets-and-alleys", 1)).chance
    0.0
    """
    view = view_of(position)
    if view.game.hides_cards:
        now, after = hidden_chance(view), {m: hidden_chance(view, m) for m in view.legal_moves()}
    else:
        # Moves into different empty columns lead to one position, which is played out once.
        start, chance = imagine(view), cache(open_chance)
        now, after = chance(start), {m: chance(in_order(start.play(m))) for m in view.legal_moves()}
    return Odds(now, dict(sorted(after.items(), key=lambda pair: -pair[1])))


def open_chance(position: Position) -> float:
    verdict = decide(position, limits.GLANCE).verdict
    if verdict == "unwinnable":
        return 0.0
    won = fmean(planner.results(position, range(limits.TRIES_FOR_ODDS)))
    return won or SLIM * (verdict == "winnable")


def hidden_chance(view: View, move: Move | None = None) -> float:
    """With hidden cards: from here, or after `move` but before any card that it shows is known."""
    if is_nearly_known(view):
        orders = map(view.filled, permutations(view.unseen))
        return fmean(_is_winnable(each.play(move) if move else each) for each in orders)
    chance = _as_the_hints_win(view.game, network.chance(view, move))
    if chance >= _HOPELESS or len(view.unseen) > FEW_CARDS:
        return chance
    # The network misses wins that need cards moved about first, and the hints find them.
    position = imagine(view).play(move) if move else imagine(view)
    return max(chance, fmean(islice(Arrangements(view, None).are_won(position), _ORDERS_TRIED)))


def _as_the_hints_win(game: Game, chance: float) -> float:
    factor, power = _CALIBRATION.get(network.network_name(game), (1, 1))
    wins = factor * math.pow(chance, power)
    # A power's last digit may differ between machines, and only binary fractions add up exactly.
    return round(2**20 * wins / (wins + math.pow(1 - chance, power))) / 2**20


def is_nearly_known(view: View) -> bool:
    """Then the solver decides every order of the unseen cards, and the network is not asked."""
    return len(view.unseen) <= _FEW_UNSEEN


@lru_cache(maxsize=256)
def _is_winnable(position: Position) -> bool:
    """Whether the solver finds a win. A position that it cannot decide is not won."""
    if position.is_won:
        return True
    status, _ = quick_verdict(position.game, Layout.of(position), limits.ORDER_STATES)
    if status is Status.GOING:
        return decide(position, limits.LAST_CARDS_ODDS).verdict == "winnable"
    return status is Status.WON
