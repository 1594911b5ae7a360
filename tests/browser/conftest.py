"""A first-time visitor for each test."""

from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.lines import WINS
from tests.browser.player import PATIENCE_MS, Player
from tests.browser.serving import running_site

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "landscape": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}
# Caching the site is most of the work of a first visit, so only the tests that need it ask for it.
USUAL = {"reduced_motion": "reduce", "service_workers": "block"}
# Deals 27 to 29 are winnable, and no test plays them by number.
STOCK_UP = f"""try {{
  const deals = {{}};
  for (const game of {[*WINS]}) {{
    deals[`${{game}}/winnable`] = ["27", "28", "29"];
    for (const later of [0, 864e5]) {{
      const day = new Date(Date.now() + later).toLocaleDateString("sv");
      deals[`${{game}}/${{day}}`] = [`${{day.replaceAll("-", "")}}000`];
    }}
  }}
  localStorage["alleys.deals"] ??= JSON.stringify({{ version: 1, deals }});
}} catch {{}}"""

expect.set_options(timeout=PATIENCE_MS)

own_site = pytest.fixture(running_site, name="own_site")


@pytest.fixture(scope="session")
def idle_contexts():
    """Browsers that are done with, by screen. Their storage is wiped, but not their cache."""
    return defaultdict(list)


@pytest.fixture
def new_player(browser, site, idle_contexts):
    """Make a player. Any error on their page, a CSP violation included, fails the test.

    `beside` gives another tab of that player's browser, and `stocked` says whether deals have
    been fetched ahead. Other options are Playwright's.
    """
    players, reusable, usual_site = [], {}, site

    def make(screen="desktop", *, site=site, beside=None, stocked=True, **options):
        is_usual = not options and site is usual_site
        if beside:
            context = beside.page.context
        elif is_usual and idle_contexts[screen]:
            context = idle_contexts[screen].pop()
        else:
            context = browser.new_context(**USUAL | SCREENS[screen] | options)
            context.set_default_timeout(PATIENCE_MS)
        if is_usual and not beside:
            reusable[context] = screen
        players.append(Player(context.new_page(), site.url, "has_touch" in SCREENS[screen]))
        if stocked:
            players[-1].page.add_init_script(STOCK_UP)
        return players[-1]

    yield make
    errors = [error for player in players for error in player.unexpected_errors()]
    changed = {player.page.context for player in players if player.has_changed_browser}
    for context in {player.page.context for player in players}:
        if context in reusable and context not in changed:
            wipe(context, site.url)
            idle_contexts[reusable[context]].append(context)
        else:
            context.close()
    assert errors == []


def wipe(context, origin):
    last, *others = context.pages
    for page in others:
        page.close()
    last.goto("about:blank")
    everything = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
    context.new_cdp_session(last).send("Storage.clearDataForOrigin", everything)
    last.close()


@pytest.fixture
def desktop(new_player):
    return new_player("desktop")


@pytest.fixture
def phone(new_player):
    return new_player("phone")


@pytest.fixture
def landscape(new_player):
    return new_player("landscape")
