"""axe-core on every page and dialog."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lines import BLIND, STREETS, THROWN_AWAY, WINS
from tests.browser.statistics import Statistics, history_file, past_game


@pytest.fixture(params=[("desktop", "light"), ("phone", "dark")], ids=lambda pair: pair[1])
def visitor(request, new_player):
    screen, scheme = request.param
    return new_player(screen, color_scheme=scheme, bypass_csp=True)  # axe injects its own code


def assert_accessible(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()


def test_pages(visitor):
    visitor.expect_errors("status of 404")
    for path in ["/", "/blind-aleys"]:
        visitor.visit(path)
        assert_accessible(visitor)


def test_the_table_and_its_dialogs(visitor):
    visitor.begin(BLIND, 2, "draw")
    visitor.open(BLIND, 1, "AD-F draw draw")
    expect(visitor.offers).to_have_count(1)
    assert_accessible(visitor)
    with visitor.menu():
        assert_accessible(visitor)
    visitor.press("?")
    expect(visitor.page.get_by_role("dialog", name="Keys")).to_be_visible()
    assert_accessible(visitor)


def test_the_coach(visitor):
    visitor.open(*THROWN_AWAY)
    visitor.switch("Live verdict")
    expect(visitor.offers).to_have_count(1)
    assert_accessible(visitor)
    visitor.choose("Your own deal")
    visitor.click(visitor.page.get_by_role("button", name="Solve"))
    expect(visitor.page.get_by_role("alert")).not_to_be_empty()
    assert_accessible(visitor)
    visitor.press("Escape", "v")
    visitor.wait_for(".blamed")
    assert_accessible(visitor)


def test_the_statistics(visitor):
    stats = Statistics(visitor)
    assert_accessible(visitor)
    stats.upload(history_file([past_game("won", day) for day in range(0, 22, 2)]))
    assert_accessible(visitor)


def test_the_win_panel(visitor):
    visitor.open(*WINS[STREETS])
    expect(visitor.win_panel).to_be_visible()
    assert_accessible(visitor)
