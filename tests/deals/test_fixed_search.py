"""The days that are in no list keep the deals that release 0.1.0 gave them.

Every value here is that release's. None may be pinned again.
"""

from datetime import date

import pytest

from alleys import Budget, daily_deal, deal
from alleys.deals.fixed_search import is_won, searched
from alleys.solver.solving import decide

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("day", [date(2026, 10, 22), date(2026, 10, 25)], ids=str)
def test_a_day_passes_over_a_deal_that_the_solver_now_wins(day):
    first = int(f"{day:%Y%m%d}000")
    assert decide(deal("flower-garden", first), Budget(states=1_500_000)).verdict == "winnable"
    assert daily_deal("flower-garden", day) == first + 1


@pytest.mark.parametrize(
    ("game", "number", "verdict", "states"),
    [
        ("streets-and-alleys", 705370, "unwinnable", 2_097_182),
        ("flower-garden", 700468, "unwinnable", 2_662_684),
        ("flower-garden", 20260710000, "winnable", 1_154_543),
        ("bakers-dozen", 700649, "winnable", 3_184_056),
        ("blind-alleys", 700476, "unwinnable", 1_054_292),
        ("pas-seul", 700029, "unwinnable", 1_576_596),
        ("easthaven", 700007, "unwinnable", 2_102_415),
        ("klondike-draw-3", 20250502000, "winnable", 1_020_223),
    ],
)
def test_the_search_takes_the_course_that_it_always_took(game, number, verdict, states):
    found = searched(deal(game, number))
    assert (found.verdict, found.states) == (verdict, states)


def test_a_deal_that_only_the_beam_wins_counts_as_won():
    start = deal("bakers-dozen", 101228)
    assert searched(start).verdict == "undecided"
    assert is_won(start)
