"""The deal of each day. The lists are published, so they only ever grow."""

from datetime import date
from functools import cache

from alleys import data
from alleys.deals.picking import winnable_deal
from alleys.rules.expecting import expect
from alleys.rules.games import GAMES, Game, find_game

FIRST_GRADED = date(2027, 1, 18)
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
"""From Monday, which FIRST_GRADED is."""


def daily_level(game: str | Game, day: date) -> str | None:
    """How hard a day's deal is: "easy", "medium" or "hard". None before 18 January 2027.

    >>> daily_level("blind-alleys", date(2027, 1, 31))
    'hard'
    """
    return WEEK[day.weekday()] if _place_of(day) >= 0 and _is_usual(game) else None


def daily_deal(game: str | Game, day: date) -> int:
    """The number of a day's deal, which can be won and is the same for everyone.

    >>> daily_deal("blind-alleys", date(2026, 12, 31))
    20261231000
    """
    place = _place_of(day)
    if not _is_usual(game):
        return winnable_deal(game, seed=day.toordinal())
    lists = daily_lists(find_game(game).id)
    if -len(lists["ungraded"]) <= place < 0:
        return int(f"{day:%Y%m%d}{lists['ungraded'][place]:03}")
    # The list goes round backwards too, for the days before any was listed.
    return lists["graded"][place % len(lists["graded"])]


@cache
def daily_lists(game: str) -> dict[str, list[int]]:
    """Whole weeks of "graded" numbers, and the digits after the date for the "ungraded" before."""
    return dict(data.read(game, "days"))


def _place_of(day: date) -> int:
    expect(day, date, "a datetime.date")
    return day.toordinal() - FIRST_GRADED.toordinal()


def _is_usual(game: str | Game) -> bool:
    return find_game(game) in GAMES.values()
