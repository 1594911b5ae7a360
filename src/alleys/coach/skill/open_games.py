"""Weighing an open game. No card is hidden, so once the cards are dealt there is no luck.

The planner sees only a few moves ahead, and may think little of the middle of a deeper plan.
So a fall in the odds is a cost only if the game never climbs back.
"""

from bisect import bisect
from collections import Counter
from itertools import pairwise
from statistics import fmean

from alleys.coach import limits
from alleys.coach.explain.facts import Play
from alleys.coach.judging import way_back
from alleys.coach.skill.lapses import temptation_in
from alleys.coach.skill.notes import Notes
from alleys.coach.skill.odds import SLIM
from alleys.coach.skill.weighing import LEAST_GAP, Choice, Gap, Missed, Weighed
from alleys.players.planner import planned_wins, results
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.solver.solving import decide

FIRST_LOST = "lost"
"""The one note that is a count of moves. The others lie between 0 and 1."""
FRESH_SEEDS = range(10_000, 10_000 + limits.TRIES_TO_CONFIRM)
"""To confirm a finding. The tries that picked it out would flatter it."""
_MOST_FALLS = 3


class OpenOdds:
    """The odds at the positions of one game, each found when it is first wanted."""

    def __init__(self, record: Record, tries: int, notes: Notes) -> None:
        self.positions, self._tries, self._notes = list(record.positions()), tries, notes
        self.first_lost = int(notes.get(FIRST_LOST, self._first_lost))
        """The first position that is proved lost, or one past the last."""

    def at(self, index: int) -> float:
        return self._share(index, f"{index}", range(self._tries))

    def afresh(self, index: int) -> float:
        return self._share(index, f"{index} afresh", FRESH_SEEDS)

    def _share(self, index: int, name: str, seeds: range) -> float:
        if index >= self.first_lost:
            return 0.0
        return self._notes.get(name, lambda: fmean(results(self.positions[index], seeds)))

    def _first_lost(self) -> int:
        def is_lost(position: Position) -> bool:
            return decide(position, limits.SECOND_LOOK).verdict == "unwinnable"

        if not is_lost(self.positions[-1]):
            return len(self.positions)
        return bisect(self.positions, False, key=is_lost)


def weigh_open(record: Record, notes: Notes) -> Weighed:
    odds = OpenOdds(record, limits.TRIES_TO_ASSESS, notes)
    last = min(odds.first_lost, len(record.moves))
    steps = limits.POINTS_CHARTED
    points = {}
    for index in sorted({last * step // steps for step in range(steps + 1)} | {max(0, last - 1)}):
        notes.report(0.7 * index / (last + 1))
        points[index] = odds.at(index)
    choices = []
    for count, (start, end) in enumerate(_lasting_falls(points)):
        notes.report(0.7 + 0.1 * count)
        index = _steepest(odds, points, start, end)
        choices.append(_confirmed(odds, points, index, record.moves[index]))
    missed = tuple(Missed((choice,)) for choice in choices if choice)
    return Weighed(_joined_up(points, odds), 0.0, missed)


def _lasting_falls(points: dict[int, float]) -> list[tuple[int, int]]:
    """The stretches between points where most was lost for good."""
    falls = {(a, b): points[a] - _best_after(points, a) for a, b in pairwise(sorted(points))}
    largest = sorted(falls, key=lambda stretch: -falls[stretch])[:_MOST_FALLS]
    return [stretch for stretch in largest if falls[stretch] >= LEAST_GAP]


def _best_after(points: dict[int, float], index: int) -> float:
    return max(chance for later, chance in points.items() if later > index)


def _steepest(odds: OpenOdds, points: dict[int, float], start: int, end: int) -> int:
    while end - start > 1:
        middle = (start + end) // 2
        points[middle] = odds.at(middle)
        is_early = points[start] - points[middle] >= points[middle] - points[end]
        start, end = (start, middle) if is_early else (middle, end)
    return start


def _confirmed(odds: OpenOdds, points: dict[int, float], index: int, move: Move) -> Choice | None:
    position = odds.positions[index]
    if way_back(position, move) or not (better := usual_start(position, move)):
        return None
    before = points[index] = odds.afresh(index)
    after = points[index + 1] = odds.afresh(index + 1)
    # Against a proof of loss, any win at all is a real difference.
    spread = 0 if index + 1 == odds.first_lost else before * (1 - before) + after * (1 - after)
    gap = Gap(before - _best_after(points, index), spread / len(FRESH_SEEDS))
    return Choice(index, move, better, before, gap, temptation_in(position, move))


def usual_start(position: Position, played: Move) -> Move | None:
    """The first move of most of the planner's wins, unless that is the one played."""
    firsts = Counter(win[0] for win in planned_wins(position, range(limits.TRIES_TO_ASSESS)))
    usual = next((move for move, _ in firsts.most_common(1)), None)
    plays = {Play.of(position, move) for move in (usual, played) if isinstance(move, CardMove)}
    return usual if len(plays) == 2 else None


def _joined_up(points: dict[int, float], odds: OpenOdds) -> tuple[float, ...]:
    chances = [
        points[a] + (points[b] - points[a]) * step / (b - a)
        for a, b in pairwise(sorted(points))
        for step in range(b - a)
    ]
    chances += [points[max(points)]] * (len(odds.positions) - len(chances))
    # A win that was really played proves every position before it winnable.
    least = SLIM * odds.positions[-1].is_won
    return tuple(max(least, chance) for chance in chances)
