"""The ways that a few unseen cards might lie, and the solver's verdict on each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from alleys.coach import limits
from alleys.rules.cards import Pile
from alleys.rules.games import Game
from alleys.rules.position import Position
from alleys.rules.view import View, imagine
from alleys.solver.approaches import approaches
from alleys.solver.budget import MOST_MEMORY
from alleys.solver.kernels.layout import NUMBERS, Layout
from alleys.solver.kernels.search import Status
from alleys.solver.solving import Cancel

Order = tuple[int, ...]
"""For each place of an unseen card, the index of the card that lies there."""

_MOST_CARDS_IN_EVERY_ORDER = 7
_ORDERS_OF_MORE_CARDS = 120
_ORDERS_COUNTED = 24
_TURN = 20_000
_MEMORY = min(limits.MEMORY, MOST_MEMORY)


class Chance(NamedTuple):
    winnable: Position | None
    """The position, with its unseen cards in the first order that is found to win."""
    is_ruled_out: bool = False
    """Whether every order is proved to lose."""


class Arrangements:
    """Puts the unseen cards of a view in other orders, there or some moves later."""

    def __init__(self, view: View, cancel: Cancel | None) -> None:
        self._view, self._unseen, self._cancel = view, view.unseen, cancel
        self._orders = _orders(len(self._unseen))
        self.counted = self._orders[:_ORDERS_COUNTED]
        self.states = 0
        """What looking for a chance has cost, even where a verdict was remembered."""

    def wins(self, position: Position) -> int:
        """In how many of the counted orders a win is found, after moves from `imagine(view)`."""
        return sum(self.are_won(position))

    def chance(self) -> Chance:
        """Look through the orders for one that can be won."""
        is_ruled_out = len(self._unseen) <= _MOST_CARDS_IN_EVERY_ORDER
        left = limits.EVERY_ORDER_STATES if is_ruled_out else limits.SOME_ORDERS_STATES
        start = imagine(self._view)
        most = left // 10  # One hard order must leave some for the others.
        for order in self._orders:
            if left <= 0 or self._is_cancelled():
                return Chance(None)
            status, states = self._solve(start, order, most)
            self.states += states
            if status is Status.WON:
                return Chance(self._view.filled(self._unseen[index] for index in order))
            is_ruled_out &= status is Status.EXHAUSTED
            left -= states
        return Chance(None, is_ruled_out)

    def are_won(self, position: Position) -> Iterator[bool]:
        for order in self.counted:
            yield self._solve(position, order, limits.ORDER_STATES)[0] is Status.WON

    def _is_cancelled(self) -> bool:
        return bool(self._cancel and self._cancel.is_set())

    def _solve(self, position: Position, order: Order, most: int) -> tuple[Status, int]:
        layout, known = _notes(position, self._unseen)
        if (order, most) not in known:
            layout = _relabelled(layout, self._unseen, order)
            found = quick_verdict(position.game, layout, most, self._is_cancelled)
            if self._is_cancelled():
                return found
            known[order, most] = found
        return known[order, most]


def quick_verdict(
    game: Game, layout: Layout, most: int, is_cancelled: Callable[[], bool] = lambda: False
) -> tuple[Status, int]:
    """With its states. Spelling a line out would take far longer than finding it."""
    search, status = next(approaches(game, layout)[0]).search, Status.GOING
    while status is Status.GOING and search.states < most and not is_cancelled():
        status = search.advance(min(_TURN, most - search.states), _MEMORY)
    return status, search.states


@cache
def _orders(cards: int) -> list[Order]:
    """Shuffled, so that the first few are a fair sample."""
    random = Random(cards).random  # The one method that no version of Python may change.
    if cards <= _MOST_CARDS_IN_EVERY_ORDER:
        return sorted(permutations(range(cards)), key=lambda _: random())
    return [
        tuple(sorted(range(cards), key=lambda _: random())) for _ in range(_ORDERS_OF_MORE_CARDS)
    ]


@lru_cache(maxsize=16)
def _notes(
    position: Position, unseen: Pile
) -> tuple[Layout, dict[tuple[Order, int], tuple[Status, int]]]:
    """A layout and its verdicts so far, which the next hint will often ask for again."""
    return Layout.of(position), {}


def _relabelled(layout: Layout, unseen: Pile, order: Order) -> Layout:
    becomes = list(range(len(NUMBERS)))
    for card, index in zip(unseen, order, strict=True):
        becomes[NUMBERS[card]] = NUMBERS[unseen[index]]
    return replace(
        layout,
        columns=[[becomes[card] for card in column] for column in layout.columns],
        stock=[becomes[card] for card in layout.stock],
        waste=[becomes[card] for card in layout.waste],
    )
