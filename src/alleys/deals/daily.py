"""The deal of each day. The lists are published, so they are never made again."""

import json
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path

from alleys.deals.fixed_search import is_won
from alleys.rules.dealing import deal
from alleys.rules.expecting import expect
from alleys.rules.games import GAMES, Game, find_game

DAILY_FOLDER = Path(__file__).with_name("days")
FIRST_LISTED = date(2026, 11, 1)
FIRST_GRADED = date(2027, 1, 18)
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
"""From Monday, which FIRST_GRADED is."""


def daily_level(game: str | Game, day: date) -> str | None:
    """How hard a day's deal is: "easy", "medium" or "hard". None before 18 January 2027.

    >>> daily_level("blind-alleys", date(2027, 1, 31))
    'hard'
    """
    return WEEK[day.weekday()] if _days_since(FIRST_GRADED, day) >= 0 and _is_usual(game) else None


def daily_deal(game: str | Game, day: date) -> int:
    """The number of a day's deal, which can be won and is the same for everyone.

    >>> daily_deal("blind-alleys", date(2026, 12, 31))
    20261231000
    """
    if daily_level(game, day):
        graded = daily_lists(find_game(game).id)["graded"]
        return graded[_days_since(FIRST_GRADED, day) % len(graded)]
    if _is_usual(game) and (place := _days_since(FIRST_LISTED, day)) >= 0:
        return _first_number(day) + daily_lists(find_game(game).id)["ungraded"][place]
    return first_winnable(game, day)


@cache
def daily_lists(game: str) -> dict[str, list[int]]:
    """The last digits of each "ungraded" day's number, and whole weeks of "graded" numbers."""
    lists: dict[str, list[int]] = json.loads((DAILY_FOLDER / f"{game}.json").read_text("utf-8"))
    return lists


def first_winnable(game: str | Game, day: date) -> int:
    """An ungraded day's deal: of those numbered with its date, the first that `is_won`."""
    return next(n for n in count(_first_number(day)) if is_won(deal(game, n)))


def _first_number(day: date) -> int:
    return ((day.year * 100 + day.month) * 100 + day.day) * 1000


def _days_since(start: date, day: date) -> int:
    expect(day, date, "a datetime.date")
    return day.toordinal() - start.toordinal()


def _is_usual(game: str | Game) -> bool:
    return find_game(game) in GAMES.values()
