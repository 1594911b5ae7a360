"""The history's logic."""

import pytest

from tests.browser.statistics import past_game


def test_a_history_too_long_for_one_import_is_exported_in_parts(call):
    assert call("history.js", "gamesInEachFile", past_game("lost"), 100_001) == [50_000, 50_001]


@pytest.mark.parametrize(
    ("day", "count", "later"),
    [("2028-02-28", 1, "2028-02-29"), ("2027-01-01", -1, "2026-12-31")],
)
def test_days_are_counted_by_the_calendar(call, day, count, later):
    assert call("js/rules/days.js", "daysAfter", day, count) == later


def test_only_a_date_and_three_digits_is_a_days_deal(call):
    numbers = ["20270131004", "20270231000", "2027013100", "24"]
    assert [call("js/rules/days.js", "dayOfDeal", n) for n in numbers] == ["2027-01-31", "", "", ""]
