"""Whether a move that lost a game with hidden cards was a mistake, or only bad luck."""

from itertools import permutations
from typing import Literal, NamedTuple

from alleys.coach.arrangements import Arrangements, rearranged
from alleys.coach.fair_player import imagine
from alleys.coach.hints import hint
from alleys.coach.words import move_by_cards
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.view import View
from alleys.solver.budget import Budget
from alleys.solver.solving import Cancel, decide
from alleys.solver.verdicts import Unwinnable, Winnable

_MOST_CARDS_IN_EVERY_ORDER = 6
_FOR_ONE_ORDER = Budget(states=100_000)
_FOR_THE_FAIR_MOVE = Budget(states=2_000_000, memory=250_000_000)
# A move is reasonable if it keeps this share of the wins that the best one tried keeps.
_REASONABLE = 0.75


class Blame(NamedTuple):
    kind: Literal["bad luck", "avoidable"] | None = None
    words: str = ""
    fair_move: Move | None = None
    fair_line: tuple[Move, ...] = ()
    """A win that begins with the fair player's move, if there is one."""


def weigh_blame(before: Position, played: Move, better: Move, cancel: Cancel) -> Blame:
    """`played` loses and `better` wins, as the cards do lie. No blame is laid without evidence."""
    view = View.of(before)
    fair = hint(view, cancel=cancel).move
    if cancel.is_set():
        return Blame()
    verdict = decide(before.play(fair or played), _FOR_THE_FAIR_MOVE, cancel=cancel)
    line = (fair, *verdict.moves) if fair and isinstance(verdict, Winnable) else ()
    if _always_loses(before, played, cancel):
        how = (
            "it loses however the unseen cards lie"
            if len(view.unseen) > 1
            else "every card was known"
        )
        whose = ", though the coach would have made it too" if fair == played else ""
        return Blame("avoidable", f"Your move was a mistake{whose}: {how}.", fair, line)
    if line:
        return Blame(
            "avoidable", "The coach, seeing only what you saw, avoids your move.", fair, line
        )
    shuffles, imagined = Arrangements(view, cancel), imagine(view)
    wins = {move: shuffles.wins(imagined.play(move)) for move in (played, better, fair or played)}
    best, tried = max(wins, key=wins.__getitem__), len(shuffles.counted)
    if cancel.is_set() or not wins[best]:
        return Blame(fair_move=fair)
    kept = wins[played] or "none"
    odds = f"of {tried} shuffles of the unseen cards, the solver wins {kept} after your move"
    if wins[played] < _REASONABLE * wins[best]:
        other = f"{wins[best]} after “{move_by_cards(before, best)}”"
        return Blame("avoidable", f"The odds were poor: {odds}, and {other}.", fair)
    if isinstance(verdict, Unwinnable):
        return Blame("bad luck", f"Bad luck: {odds}, and the coach loses here too.", fair)
    return Blame(fair_move=fair)


def _always_loses(before: Position, played: Move, cancel: Cancel) -> bool:
    """True only if that is proved for every order of the unseen cards."""
    unseen = View.of(before).unseen
    if len(unseen) > _MOST_CARDS_IN_EVERY_ORDER:
        return False
    others = (rearranged(before, unseen, order) for order in permutations(unseen))
    return len(unseen) < 2 or all(
        isinstance(decide(other.play(played), _FOR_ONE_ORDER, cancel=cancel), Unwinnable)
        for other in others
    )
