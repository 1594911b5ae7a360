"""A real server and a real browser for each worker, and a first-time visitor for each test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.player import PATIENCE_MS, Player
from tests.browser.serving import Site

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "landscape": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}

expect.set_options(timeout=PATIENCE_MS)


def running_site():
    site = Site()
    try:
        site.start()
        yield site
    finally:
        site.kill()


site = pytest.fixture(running_site, scope="session", name="site")
own_site = pytest.fixture(running_site, name="own_site")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Without a screen the GPU is emulated, which is slower than having none.
        browser = playwright.chromium.launch(
            executable_path=chromium.on_path(), args=["--disable-gpu"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_player(browser, site):
    """Make a player. Any error on their page, a CSP violation included, fails the test.

    `beside` gives another tab of that player's browser; other options are Playwright's.
    """
    players = []

    def make(screen="desktop", *, site=site, beside=None, **options):
        options = {"reduced_motion": "reduce", **SCREENS[screen], **options}
        context = beside.page.context if beside else browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        players.append(Player(context.new_page(), site.url, options.get("has_touch", False)))
        return players[-1]

    yield make
    for context in {player.page.context for player in players}:
        context.close()
    assert [error for player in players for error in player.unexpected_errors()] == []


@pytest.fixture
def desktop(new_player):
    return new_player("desktop")


@pytest.fixture
def phone(new_player):
    return new_player("phone")


@pytest.fixture
def landscape(new_player):
    return new_player("landscape")
