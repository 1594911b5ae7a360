"""Finding the move that lost a game.

A lost game stays lost, so the last winnable position is found by halving.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from math import log2
from time import perf_counter
from typing import Literal

from alleys.coach.hints import hint
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.solver.budget import Budget
from alleys.solver.shortening import Shortening
from alleys.solver.solving import Cancel, decide
from alleys.solver.verdicts import Unwinnable, Verdict, Winnable

Outcome = Literal["won", "winnable", "thrown away", "never winnable", "undecided"]

_FIRST_STATES = 100_000
_MEMORY = 250_000_000


@dataclass(frozen=True)
class Review:
    """What the solver, seeing every card, makes of a game. Positions are counted in moves."""

    record: Record
    last_winnable: int | None = None
    first_lost: int | None = None
    """Positions between the two are undecided."""
    winning_line: tuple[Move, ...] = ()
    """From the last winnable position."""
    blame: Literal["bad luck", "avoidable"] | None = None
    """With hidden cards: whether the fair player would have lost the game at that move too."""
    fair_move: Move | None = None
    """What it would have played there."""

    @property
    def outcome(self) -> Outcome:
        if self.last_winnable == len(self.record.moves):
            return "won" if self.record.position.is_won else "winnable"
        if self.first_lost == 0:
            return "never winnable"
        return "undecided" if None in (self.last_winnable, self.first_lost) else "thrown away"

    @property
    def losing_move(self) -> int | None:
        """Counted from 1. None unless it is known exactly."""
        exact = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if exact else None


def review(
    record: Record,
    *,
    seconds: float = 10,
    cancel: Cancel | None = None,
    on_progress: Callable[[float], object] = lambda share: None,
) -> Review:
    """Review a game, in at most about `seconds`. `on_progress` is told a share from 0 to 1.

    >>> review(Record.of_deal("streets-and-alleys", 1)).outcome
    'never winnable'
    """
    Budget(seconds=seconds)  # Refuses nonsense.
    deadline = _Deadline(perf_counter() + seconds, cancel)
    positions, found = list(record.positions()), Review(record)
    states, tried = _FIRST_STATES, set[int]()
    while (unknown := _unknown(found)) and not deadline.is_set():
        if tried.issuperset(unknown):
            states, tried = states * 8, set()
        played = _next_to_try(unknown, tried, len(positions) - 1)
        tried.add(played)
        match _solve(positions[played], states, deadline):
            case Winnable(line):
                found = replace(found, last_winnable=played, winning_line=line)
            case Unwinnable():
                found = replace(found, first_lost=played)
        on_progress(1 - log2(1 + len(_unknown(found))) / log2(1 + len(positions)))
    if found.losing_move and record.start.game.hides_cards:
        found = _with_blame(found, positions[found.losing_move - 1], deadline)
    if found.last_winnable is None:
        return found
    # Where the fair player's move is the better one, the line must still begin with it.
    kept = found.winning_line[: found.blame == "avoidable"]
    start = reduce(Position.play, kept, positions[found.last_winnable])
    rest = Shortening(start, found.winning_line[len(kept) :])
    rest.quickly(deadline.is_set)
    return replace(found, winning_line=kept + rest.line)


@dataclass(frozen=True)
class _Deadline:
    time: float
    cancel: Cancel | None

    def is_set(self) -> bool:
        return perf_counter() > self.time or bool(self.cancel and self.cancel.is_set())


def _solve(position: Position, states: int | None, deadline: _Deadline) -> Verdict:
    return decide(position, Budget(states=states, memory=_MEMORY), cancel=deadline)


def _unknown(found: Review) -> range:
    start = 0 if found.last_winnable is None else found.last_winnable + 1
    return range(
        start, len(found.record.moves) + 1 if found.first_lost is None else found.first_lost
    )


def _next_to_try(unknown: range, tried: set[int], last: int) -> int:
    """The end, then the start, then the position furthest from all that is known or tried."""
    for played in (last, 0):
        if played in unknown and played not in tried:
            return played
    fences = [unknown.start - 1, *sorted(tried.intersection(unknown)), unknown.stop]
    low, high = max(pairwise(fences), key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2


def _with_blame(found: Review, before: Position, deadline: _Deadline) -> Review:
    assert found.losing_move
    fair = hint(before, cancel=deadline).move
    if deadline.is_set():
        return found
    if fair is None or fair == found.record.moves[found.losing_move - 1]:
        return replace(found, blame="bad luck", fair_move=fair)
    match _solve(before.play(fair), None, deadline):
        case Winnable(line):
            return replace(found, blame="avoidable", fair_move=fair, winning_line=(fair, *line))
        case Unwinnable():
            return replace(found, blame="bad luck", fair_move=fair)
    return replace(found, fair_move=fair)
