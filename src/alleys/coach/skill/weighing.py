"""What is found by weighing a game's moves, in either kind of game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from alleys.coach.skill.lapses import fills_space
from alleys.rules.moves import CardMove, Move, StockMove
from alleys.rules.position import Position

LEAST_GAP = 0.05
"""In the chance of winning, for one move to be called worse than another."""


class Gap(NamedTuple):
    """How much more often one way wins than another. Gaps add up, and so does their noise."""

    share: float = 0.0
    variance: float = 0.0

    @staticmethod
    def total(gaps: Iterable["Gap"]) -> "Gap":
        return Gap(*map(sum, zip(*gaps, strict=True)))

    @property
    def is_clear(self) -> bool:
        """Large enough to matter, and far too large to be the luck of the tries."""
        return self.share >= max(LEAST_GAP, 3.5 * sqrt(self.variance))


class Choice(NamedTuple):
    """A move that gave some of the chance away."""

    at: int
    """How many moves came before it."""
    played: Move | None
    """None where the player stopped."""
    better: Move
    chance: float
    """After the better move."""
    gap: Gap
    habit: str | None


class Missed(NamedTuple):
    """One chance, however many times it was passed over."""

    choices: tuple[Choice, ...]

    @property
    def worst(self) -> Choice:
        return max(self.choices, key=lambda choice: choice.gap.share)

    @property
    def gap(self) -> Gap:
        total = Gap.total(choice.gap for choice in self.choices)
        # Luck may give back what was lost, to be lost again. It is still only one game.
        most = max(choice.chance for choice in self.choices)
        return total._replace(share=min(total.share, most))


class Weighed(NamedTuple):
    chances: tuple[float, ...]
    """Before each move, and at the end."""
    luck: float
    missed: tuple[Missed, ...]


def saw_no_way_on(end: Position, better: Move, choices: list[Choice]) -> bool:
    """Whether the player stopped for want of a move. One who just broke off missed nothing."""
    if not any(isinstance(move, StockMove) for move in end.legal_moves()):
        return True
    return end.game.has_endless_stock and [it.better for it in choices[-3:]] == [better] * 3


def grouped(choices: list[Choice], positions: list[Position]) -> tuple[Missed, ...]:
    groups = defaultdict[Hashable, list[Choice]](list)
    lasting = _outside_circles(positions)
    for choice in choices:
        if choice.at in lasting:
            groups[_subject(choice, positions)].append(choice)
    return tuple(Missed(tuple(group)) for group in groups.values())


def _outside_circles(positions: list[Position]) -> set[int]:
    """Moves that only lead back to where they began cost nothing, however the odds wavered."""
    if positions[0].game.has_endless_stock:
        positions = [replace(position, pass_number=1) for position in positions]
    last_visit = {position: index for index, position in enumerate(positions)}
    indexes = [last_visit[positions[0]]]
    while indexes[-1] + 1 < len(positions):
        indexes.append(last_visit[positions[indexes[-1] + 1]])
    return set(indexes)


def _subject(choice: Choice, positions: list[Position]) -> Hashable:
    """What the chance is about: a card, or a space for as long as it stays open."""
    if not isinstance(choice.better, CardMove):
        return choice.at
    if not fills_space(positions[choice.at], choice.better):
        return choice.better.card, choice.habit
    earlier = range(choice.at, -1, -1)
    return next((n for n in earlier if all(up for _, up in positions[n].columns)), -1), choice.habit
