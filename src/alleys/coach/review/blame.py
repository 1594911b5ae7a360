"""Whether a move that lost a game with hidden cards was a mistake, or only bad luck."""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple

from alleys.coach import limits
from alleys.coach.choose.advice import CutShortError, advice
from alleys.coach.choose.arrangements import Arrangements
from alleys.coach.choose.guessing import quick_move
from alleys.coach.choose.last_cards import FEW_CARDS
from alleys.coach.skill.odds import hidden_chance
from alleys.coach.skill.weighing import LEAST_GAP
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.view import View, imagine
from alleys.solver.solving import Cancel, decide
from alleys.solver.verdicts import Unwinnable, Winnable

_MOST_CARDS_IN_EVERY_ORDER = 6
# Where the odds are poor, even a small gap is a large part of them.
_CLOSE = 0.1


@dataclass(frozen=True)
class AlwaysLoses:
    """The move loses in every order of the `unseen` cards."""

    unseen: int
    is_the_coachs_too: bool


@dataclass(frozen=True)
class CoachAvoids:
    """The hint is another move, and keeps the win."""


@dataclass(frozen=True)
class Chances:
    """The odds after the move, on what could be seen, and after the `best` of the others."""

    own: float
    best: Move
    most: float


Evidence = AlwaysLoses | CoachAvoids | Chances


class Blame(NamedTuple):
    kind: Literal["bad luck", "avoidable"] | None = None
    evidence: Evidence | None = None
    fair_move: Move | None = None
    fair_line: tuple[Move, ...] = ()
    """A win that begins with the hint, if there is one."""


def weigh_blame(before: Position, played: Move, better: Move, cancel: Cancel) -> Blame:
    """`played` loses and `better` wins, as the cards do lie. No blame is laid without evidence."""
    view = View.of(before)
    try:
        fair = next(iter(advice(view, cancel).moves), None)
    except CutShortError:
        return Blame()
    verdict = decide(before.play(fair or played), limits.THOROUGH, cancel=cancel)
    line = (fair, *verdict.moves) if fair and isinstance(verdict, Winnable) else ()
    if _always_loses(view, played, cancel):
        return Blame("avoidable", AlwaysLoses(len(view.unseen), fair == played), fair, line)
    others = {move: hidden_chance(view, move) for move in (fair, quick_move(view), better) if move}
    own, best = hidden_chance(view, played), max(others, key=others.__getitem__)
    odds, gap = Chances(own, best, others[best]), others[best] - own
    if gap >= LEAST_GAP and fair != played:
        return Blame("avoidable", odds, fair, line)
    # To draw past a card that the hint would have played, and won with, is more than bad luck.
    is_overlooked = line and isinstance(fair, CardMove) and not isinstance(played, CardMove)
    is_close = gap < min(LEAST_GAP, _CLOSE * own) and not is_overlooked
    if own and (fair == played or (is_close and _wins_as_often(view, played, best, cancel))):
        return Blame("bad luck", odds, fair, line)
    return Blame("avoidable", CoachAvoids(), fair, line) if line else Blame(fair_move=fair)


def _wins_as_often(view: View, played: Move, other: Move, cancel: Cancel) -> bool:
    """Late in a game the odds can miss a buried card. The solver then tries the unseen cards."""
    if len(view.unseen) > FEW_CARDS:
        return True
    orders, start = Arrangements(view, cancel), imagine(view)
    behind = orders.wins(start.play(other)) - orders.wins(start.play(played))
    return behind < _CLOSE * len(orders.counted)


def _always_loses(view: View, played: Move, cancel: Cancel) -> bool:
    """True only if that is proved for every order of the unseen cards."""
    if len(unseen := view.unseen) > _MOST_CARDS_IN_EVERY_ORDER:
        return False
    others = map(view.filled, permutations(unseen))
    return len(unseen) < 2 or all(
        isinstance(decide(other.play(played), limits.SECOND_LOOK, cancel=cancel), Unwinnable)
        for other in others
    )
