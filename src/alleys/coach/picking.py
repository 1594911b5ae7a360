"""Choosing a deal that the solver has won."""

import json
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from alleys.coach.grading import ease
from alleys.rules.dealing import deal
from alleys.rules.errors import AlleysError, quoted
from alleys.rules.games import Game, find_game
from alleys.rules.position import Position
from alleys.solver.budget import Budget
from alleys.solver.solving import decide
from alleys.solver.verdicts import Winnable

LEVELS = ("easy", "medium", "hard")
LEVEL_BOUNDS_FILE = Path(__file__).with_name("level_bounds.json")

_LAST_PICKED = 999_999_999
# Another deal is sooner tried than a stubborn one is finished.
_QUICK = Budget(states=30_000)
# A date's deal should not change when the solver does, so few may be left undecided.
_THOROUGH = Budget(states=4_000_000, memory=250_000_000)


def winnable_deal(game: str | Game, level: str | None = None, *, seed: int | None = None) -> int:
    """The number of a deal that can be won: "easy", "medium", "hard", or for None, any.

    The levels are the thirds of such deals, by how a simple player fares.
    """
    if level is not None and level not in LEVELS:
        raise AlleysError(f"There is no level called {quoted(level)}: choose easy, medium or hard.")
    game, random = find_game(game), Random(seed)
    while True:
        number = 1 + int(random.random() * _LAST_PICKED)
        start = deal(game, number)
        if is_quickly_won(start) and (level is None or level == level_of(start)):
            return number


def daily_deal(game: str | Game, day: date) -> int:
    """The first winnable deal whose number is the date and three more digits.

    >>> daily_deal("blind-alleys", date(2027, 1, 31))
    20270131000
    """
    numbers = count(((day.year * 100 + day.month) * 100 + day.day) * 1000)
    return next(n for n in numbers if isinstance(decide(deal(game, n), _THOROUGH), Winnable))


def is_quickly_won(start: Position) -> bool:
    return isinstance(decide(start, _QUICK), Winnable)


def level_of(start: Position) -> str:
    how_easy, (low, high) = ease(start), _level_bounds()[start.game.id]
    return "hard" if how_easy <= low else "medium" if how_easy < high else "easy"


@cache
def _level_bounds() -> dict[str, list[float]]:
    """Where the levels meet, as tools/levels.py measured it."""
    bounds: dict[str, list[float]] = json.loads(LEVEL_BOUNDS_FILE.read_text(encoding="utf-8"))
    return bounds
