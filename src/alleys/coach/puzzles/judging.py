"""Whether a player's moves have kept a puzzle winnable. The page sees if the goal is met."""

from alleys.coach.reviews import review
from alleys.rules.record import Record
from alleys.solver.budget import Budget
from alleys.solver.solving import Cancel, decide
from alleys.solver.verdicts import Unwinnable, Winnable

_BUDGET = Budget(memory=250_000_000)


def bounds_of(record: Record, cancel: Cancel) -> tuple[int | None, int | None]:
    """After how many moves the game was last winnable, and first lost; None if not proved."""
    played = len(record.moves)
    match decide(record.position, _BUDGET, cancel=cancel):
        case Winnable():
            return played, None
        case Unwinnable():
            found = review(record, cancel=cancel)
            return found.last_winnable, played if found.first_lost is None else found.first_lost
    return None, None
