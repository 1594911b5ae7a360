from datetime import date, timedelta
from zlib import crc32

from alleys import GAMES, Budget, daily_deal, daily_level, deal, house_rules
from alleys.deals.daily import FIRST_GRADED, daily_lists
from alleys.rules.games import MAIN_GAMES
from alleys.solver.solving import decide
from tests.tables import every_game

FIRST_LISTED = date(2026, 11, 1)
WEEK = [FIRST_GRADED + timedelta(days) for days in range(7)]


def test_the_week_climbs_from_easy_to_hard_and_earlier_days_have_no_level():
    levels = [daily_level("klondike", day) for day in WEEK]
    assert levels == ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]
    assert date(2027, 1, 18) == FIRST_GRADED
    assert daily_level("klondike", date(2027, 1, 17)) is None


@every_game
def test_a_list_is_whole_weeks_of_different_winnable_deals_and_goes_round(game):
    graded = daily_lists(game)["graded"]
    assert len(set(graded)) == len(graded) == 735
    assert [daily_deal(game, day + timedelta(len(graded))) for day in WEEK] == graded[:7]
    verdicts = {decide(deal(game, n), Budget(states=1_000_000)).verdict for n in graded}
    assert verdicts == {"winnable"}


@every_game
def test_an_ungraded_day_has_a_winnable_deal_numbered_with_its_date(game):
    for day in (FIRST_LISTED, FIRST_GRADED - timedelta(1)):
        number = daily_deal(game, day)
        assert number // 1000 == int(f"{day:%Y%m%d}")
        assert decide(deal(game, number)).verdict == "winnable"


def test_the_graded_list_goes_round_backwards_for_the_days_before_any_list():
    graded = daily_lists("klondike")["graded"]
    assert daily_deal("klondike", FIRST_LISTED - timedelta(1)) == graded[-79]
    assert daily_deal("klondike", date.min) in graded


def test_house_rules_have_winnable_days_of_their_own():
    game = house_rules("klondike", passes=1)
    assert daily_level(game, FIRST_GRADED) is None
    numbers = [daily_deal(game, day) for day in (WEEK[0], WEEK[0], WEEK[1])]
    assert numbers[0] == numbers[1] != numbers[2]
    assert decide(deal(game, numbers[0])).verdict == "winnable"


def test_the_days_that_have_been_published_keep_their_deals():
    def first(game, days):
        return daily_lists(game.id) | {"graded": daily_lists(game.id)["graded"][:days]}

    released = [first(game, 735 if game in MAIN_GAMES else 56) for game in GAMES.values()]
    assert crc32(repr(released).encode()) == 0x7D266D03
    assert crc32(repr([first(game, 735) for game in GAMES.values()]).encode()) == 0x55D77780
