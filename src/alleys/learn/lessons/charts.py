"""The positions of a lesson, each with its distance from the goal. Judging is then looking up."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from heapq import heapify, heappop, heappush
from math import inf

from alleys.learn.lessons.goals import WIN, Goal
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.routine import due_cards

MOST_POSITIONS = 300
"""Only the nearest are looked at. Most lessons have far fewer, and are charted whole."""


class Chart:
    """It ends where the goal is met, and where a win takes only sending cards home."""

    def __init__(self, start: Position, goal: Goal) -> None:
        self.start, self.goal = start, goal
        self._distances = self._measure()

    def distance(self, position: Position) -> float | None:
        """The fewest moves known to reach the goal; inf if none can, None if that is not known."""
        charted = self._distances.get(key_of(position))
        return self._plain_distance(position) if charted is None else charted

    def shows_way_from(self, position: Position) -> bool:
        """Whether a way to the goal is charted. This never costs more than a look-up."""
        return self._charted(position) < inf

    def best_move(self, position: Position) -> Move:
        """A step nearer, from a position whose distance is known, finite and more than 0."""
        if finish := self.finish(position):
            return finish[0]
        return min(position.legal_moves(), key=lambda move: self._charted(position.play(move)))

    def finish(self, position: Position) -> list[Move]:
        """The win, if that is the goal and it takes only sending cards home, hidden ones too."""
        moves: list[Move] = []
        while self.goal is WIN and (due := due_cards(position)):
            moves.append(CardMove(due[0]))
            position = position.play(moves[-1])
        return moves if position.is_won else []

    def _charted(self, position: Position) -> float:
        return self._distances.get(key_of(position), inf)

    def _plain_distance(self, position: Position) -> int | None:
        """The distance, where it takes no search."""
        if self.goal.is_met(self.start, position):
            return 0
        return len(self.finish(position)) or None

    def _measure(self) -> dict[Hashable, float]:
        positions, numbers = [self.start], {key_of(self.start): 0}
        sources: defaultdict[int, list[int]] = defaultdict(list)
        ends: dict[int, int] = {}
        for number, position in enumerate(positions):
            if number == MOST_POSITIONS:
                break
            if (distance := self._plain_distance(position)) is not None:
                ends[number] = distance
                continue
            for after in map(position.play, position.legal_moves()):
                reached = numbers.setdefault(key_of(after), len(positions))
                if reached == len(positions):
                    positions.append(after)
                sources[reached].append(number)

        distances = _traced_back(ends, sources)
        # A position is not called lost if it leads to one that was never looked at.
        in_doubt = _traced_back(dict.fromkeys(range(MOST_POSITIONS, len(positions)), 0), sources)
        return {
            key: distances.get(number, inf)
            for key, number in numbers.items()
            if number in distances or number not in in_doubt
        }


def _traced_back(ends: Mapping[int, int], sources: Mapping[int, list[int]]) -> dict[int, int]:
    """The distance of every position that leads to one of the ends, given their own."""
    distances: dict[int, int] = {}
    nearest = [(distance, number) for number, distance in ends.items()]
    heapify(nearest)
    while nearest:
        distance, number = heappop(nearest)
        if number not in distances:
            distances[number] = distance
            for source in sources.get(number, ()):
                heappush(nearest, (distance + 1, source))
    return distances


def key_of(position: Position) -> Hashable:
    """The order of the columns matters only to a stock that is yet to be dealt along them."""
    stock, columns = position.game.stock, position.columns
    is_ordered = stock and stock.onto_columns and position.stock
    passes = position.pass_number if stock and stock.passes else None
    loose = position.stock, position.waste, position.reserve
    return columns if is_ordered else frozenset(columns), loose, passes
