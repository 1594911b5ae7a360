"""List the daily deals of a game, or add to its list. A day that is listed keeps its deal."""

from itertools import cycle

from alleys import Game, data
from alleys.deals.daily import WEEK
from alleys.deals.levels import LEVELS
from tools.levels import from_deal

# Beyond the levels' own lists, so that no day's deal has been met before.
FIRST_DEAL = 2_000_000_001
WEEKS = 105


def make(game: Game) -> dict[str, object]:
    is_new = not data.exists(game.id, "days")
    lists = {"ungraded": [], "graded": []} if is_new else dict(data.read(game.id, "days"))
    graded = lists["graded"]
    last = dict.fromkeys(LEVELS, FIRST_DEAL - 1) | dict(zip(cycle(WEEK), graded))
    found = {level: from_deal(game, level, last[level] + 1) for level in LEVELS}
    more = [next(found[level]) for level in (WEEK * WEEKS)[len(graded) :]]
    return lists | {"graded": graded + more}
