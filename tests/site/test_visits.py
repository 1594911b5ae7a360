"""Playing on the exported site, under a path of a bare file server."""

import gzip
from datetime import date
from threading import Event

import pytest
from playwright.sync_api import expect

from alleys import daily_deal
from tests.browser.lines import BLIND, STREETS, THROWN_AWAY, piles_after
from tests.site.hosting import PATH

SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
CONTROLLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
HAS_COACH = """async () => {
  const { root, coach } = JSON.parse(document.querySelector("#site").textContent);
  const kept = Object.values(coach).map(({ path }) => caches.match(root + path));
  return (await Promise.all(kept)).every(Boolean);
}"""
# The solver cannot decide it, so a search goes on for as long as it is let.
ENDLESS = "pas-seul", 702407

_WIN_BY_HINTS = """async () => {
  const table = document.querySelector("#table");
  const offer = (words) => [...document.querySelectorAll("#offers button")]
    .find((button) => button.textContent.includes(words));
  for (const end = Date.now() + 120_000; table.dataset.status !== "won" && Date.now() < end; ) {
    const next = offer("Finish") ?? document.querySelector("[data-action=hint]");
    next.click();
    await new Promise((wake) => setTimeout(wake, 10));
  }
}"""


def test_a_first_visit_is_light_and_fetches_no_coach_until_a_move(visitor, host):
    player = visitor("phone", service_workers="allow")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit(f"/{STREETS}/")
    player.wait()
    expect(player.deal_name).to_contain_text("Easy")
    player.wait_until(CONTROLLED)
    paths = [host.folder / url.removeprefix(host.url) for url in asked]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    assert "pack.svg" in [file.name for file in files]
    assert len(files) <= 12
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 150_000
    assert host.fetched("coach") == []


def test_after_one_move_a_game_is_won_by_hints_with_the_host_stopped(visitor, host):
    player = visitor("phone", service_workers="allow").begin(BLIND, 1, "AD-F")
    player.wait_until(CONTROLLED)
    player.wait_until(HAS_COACH)
    host.stop()
    assert [path for path in host.requests if not path.startswith(PATH)] == []

    player.visit(f"/{STREETS}/24")
    player.wait()
    assert player.page.url == f"{host.url}{STREETS}/?deal=24"
    player.page.evaluate(_WIN_BY_HINTS)
    assert player.status == "won"
    player.open(*THROWN_AWAY).press("v")
    expect(player.review.get_by_role("heading")).to_have_text("Thrown away at move 5")
    player.visit("/easthaven/?daily=2026-10-01")
    number = daily_deal("easthaven", date(2026, 10, 1))
    expect(player.table).to_have_attribute("data-deal", str(number))
    for path, words in [("/stats", "100% won"), ("/klondike/rules", "How"), ("/x", "be reached")]:
        player.visit(path)
        expect(player.page.locator("main")).to_contain_text(words)


def test_saving_data_puts_the_download_off_until_it_is_needed_and_shows_its_progress(visitor, host):
    player, go_on = visitor(), Event()
    player.page.add_init_script(SAVE_DATA)
    player.begin(BLIND, 1, "draw draw")
    assert host.fetched("coach") == []
    host.before_body = lambda path, _: len(host.fetched("coach")) > 1 and not go_on.wait(20)
    player.press("h")
    expect(player.message).to_contain_text("Downloading the coach")
    expect(player.message).to_contain_text("%")
    player.play("draw")
    assert player.piles() == piles_after(BLIND, 1, "draw draw draw")
    go_on.set()
    player.take_a_hint()


@pytest.mark.parametrize("trouble", ["cut", "other text"])
def test_a_download_that_fails_is_told_and_can_be_tried_again(visitor, host, trouble):
    def spoil(path, handler):
        if is_spoilt := path.endswith(".wasm"):
            handler.wfile.write(b"\0asm")
        return is_spoilt

    player = visitor().open(BLIND, 1)
    if trouble == "cut":
        host.before_body = spoil
    else:
        player.page.route("**/coach/**", lambda route: route.fulfill(body="Sign in"), times=1)
    player.press("h")
    expect(player.message).to_contain_text("could not be downloaded")
    host.before_body = lambda *_: None
    player.accept("Ask again")
    expect(player.message).to_contain_text("A♦")


def test_a_browser_that_cannot_run_the_coach_is_told_and_plays_on(visitor):
    player = visitor()
    player.page.add_init_script("delete window.WebAssembly")
    player.open(BLIND, 1).press("h")
    expect(player.message).to_contain_text("could not start the coach")
    player.play("AD-F")
    assert player.moves == 1


def test_a_search_delays_no_move_and_stops_when_it_is_not_wanted(visitor):
    player = visitor().open(*ENDLESS)
    with player.page.expect_worker() as started:
        player.take_a_hint()
    player.use("Restart")
    with started.value.expect_event("close", timeout=8000):
        player.press("v")
        expect(player.review).to_contain_text("Solving the deal")
        player.press("Escape")
        player.wait()
        player.play("draw")
        assert player.piles() == piles_after(*ENDLESS, "draw")
    player.take_a_hint()


def test_a_worker_that_is_killed_is_told_of_and_replaced(visitor):
    player = visitor().open(BLIND, 1)
    with player.page.expect_worker() as started:
        player.press("h")
    expect(player.message).to_contain_text("A♦")
    # Or the worker would die over a deal that it was picking ahead, which is no news to anyone.
    ahead = f"JSON.parse(localStorage['alleys.deals'] ?? 'null')?.deals['{BLIND}/winnable']"
    player.wait_until(f"() => {ahead}?.length === 3")
    started.value.evaluate("() => { onmessage = () => close(); postMessage = () => {} }")
    player.press("h")
    expect(player.message).to_contain_text("The coach stopped")
    player.take_a_hint(lambda: player.accept("Ask again"))
