"""Winnable deals, their levels, today's deal and any shuffle."""

import json

import pytest
from playwright.sync_api import expect

import alleys
from alleys.deals.levels import LEVELS, graded_deals
from alleys.solver.verdicts import Winnable
from tests.browser.lines import BLIND, STREETS, WINS, piles_after
from tests.tables import DATA

WITHOUT_PEEKING = "This deal can be won without knowing the hidden cards."
PERHAPS_BY_PEEKING = "This deal can be won, but maybe only by knowing the hidden cards."
# Only a question that a player waits for is asked while the table is busy.
NOT_FETCHING_AHEAD = """{
  const { fetch } = window;
  window.fetch = (url, request) => url === "/api/deal" && !document.querySelector("[aria-busy]")
    ? new Promise(() => {}) : fetch(url, request);
}"""
DEAL_AT_ONCE = """(times) => Array.from({ length: times }, () => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
  return document.querySelector("#table").dataset.deal;
})"""


def store(player, key, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def keep(player, key, **record):
    player.visit("/healthz")
    store(player, f"alleys.{key}", json.dumps(record))


def assert_dealt(player, name, winnable):
    expect(player.deal_name).to_have_text(f"{name} deal")
    saved = player.saved_games()[0]
    assert player.piles() == piles_after(saved["game"], saved["deal"])
    assert (saved["winnable"], saved["assisted"]) == (winnable, False)
    if name.lower() in LEVELS:
        assert int(saved["deal"]) in graded_deals(saved["game"], name.lower())
    return saved["deal"]


def test_a_new_deal_is_winnable_and_any_shuffle_is_in_the_menu(new_player):
    phone = new_player("phone", stocked=False)
    keep(phone, "settings", version=2, level="winnable", answered=["level"])
    with phone.page.expect_response("**/api/deal") as answer:
        phone.open(STREETS)
    deal = assert_dealt(phone, "Winnable", True)
    assert deal == answer.value.json()["deal"]
    assert isinstance(alleys.solve(alleys.deal(STREETS, deal)), Winnable)
    phone.choose("Any shuffle")
    assert_dealt(phone, "Random", None)
    expect(phone.message).to_have_text("Any shuffle: it may not be winnable.")
    phone.use("New deal")
    assert_dealt(phone, "Random", None)


def test_the_chosen_level_is_remembered(desktop):
    desktop.open(BLIND, 1)
    desktop.choose("Medium")
    first = assert_dealt(desktop, "Medium", True)
    desktop.reload()
    desktop.use("New deal")
    assert assert_dealt(desktop, "Medium", True) != first
    with desktop.menu() as menu:
        expect(menu.get_by_role("button", pressed=True)).to_have_text("Medium")


def test_a_busy_coach_is_asked_again_and_at_last_done_without(new_player):
    desktop = new_player(stocked=False)
    desktop.page.add_init_script(NOT_FETCHING_AHEAD)
    desktop.open(BLIND, 1)
    desktop.connection.find_the_coach_busy("deal", times=2)
    desktop.choose("Any winnable deal")
    assert_dealt(desktop, "Winnable", True)
    desktop.connection.find_the_coach_busy("deal")
    desktop.use("New deal")
    assert_dealt(desktop, "Medium", True)
    expect(desktop.message).to_contain_text("no new deal at hand, so this is a medium one")


def test_a_slow_deal_never_replaces_one_chosen_since(new_player):
    desktop = new_player(stocked=False)
    desktop.page.add_init_script(NOT_FETCHING_AHEAD)
    desktop.open(BLIND, 1)
    with desktop.connection.answer_made_late("deal"):
        desktop.press("m")
        for name in ["More deals", "Any winnable deal"]:
            desktop.page.get_by_role("button", name=name).click()
        expect(desktop.table).to_have_attribute("aria-busy", "true")
        desktop.accept("Any shuffle")
    desktop.wait()
    assert_dealt(desktop, "Random", None)


def test_a_newcomer_starts_easy_and_rises_with_wins(new_player):
    phone = new_player("phone", stocked=False).open(BLIND)
    assert_dealt(phone, "Easy", True)
    phone.switch("Four-colour pack")  # This saves every setting, but chooses no level.
    with phone.menu() as menu:
        expect(menu.get_by_role("button", pressed=True)).to_have_text("Easy")
    won, line = phone.saved_games()[0], WINS[BLIND]
    won |= {"deal": str(line.deal), "turns": [*map(str, line.moves)], "state": "won"}
    for wins, name in enumerate(["Easy"] * 2 + ["Medium"] * 3 + ["Winnable"]):
        text = json.dumps(won | {"id": f"won{wins}", "touched": 1})
        store(phone, f"alleys.game.{BLIND}.won{wins}", text)
        phone.press("n")
        assert_dealt(phone, name, True)
        if name == "Medium":
            expect(phone.message).to_have_text(WITHOUT_PEEKING)
    expect(phone.message).to_have_text(PERHAPS_BY_PEEKING)
    assert_dealt(phone.open(STREETS), "Easy", True)


def test_the_level_of_version_1_counts_as_chosen(desktop):
    keep(desktop, "settings", version=1, level="winnable")
    assert_dealt(desktop.open(BLIND), "Winnable", True)


def test_a_whole_level_is_dealt_with_no_wait_and_no_repeat(desktop):
    desktop.begin(BLIND, 1, "draw").open("pas-seul")
    listed = graded_deals("pas-seul", "easy")
    with desktop.connection.requests_hung():
        numbers = desktop.page.evaluate(DEAL_AT_ONCE, len(listed))
        desktop.choose("Hard")
    assert sorted(map(int, numbers)) == [*listed]
    assert_dealt(desktop, "Hard", True)
    expect(desktop.message).to_have_text(PERHAPS_BY_PEEKING)


def test_a_link_to_a_level_keeps_the_game_in_progress_and_the_chosen_level(desktop):
    keep(desktop, "settings", version=2, level="hard", answered=["level"])
    desktop.begin(BLIND, 1, "AD-F")
    desktop.visit(f"/{BLIND}?level=easy")
    deal = assert_dealt(desktop, "Easy", True)
    desktop.reload()
    assert assert_dealt(desktop, "Easy", True) == deal
    desktop.visit(f"/{BLIND}?level=easy")
    desktop.accept("Resume it")
    assert (desktop.piles(), desktop.history()) == (piles_after(BLIND, 1, "AD-F"), [])
    desktop.use("New deal")
    assert_dealt(desktop, "Hard", True)


def test_levels_of_the_earlier_measure_are_neither_dealt_nor_claimed(new_player):
    desktop = new_player(stocked=False)
    keep(desktop, "deals", version=1, deals={f"{BLIND}/easy": ["27", "28", "29"]})
    assert_dealt(desktop.open(BLIND), "Easy", True)
    old = desktop.saved_games()[0] | {"version": 2, "deal": "27", "previous": "gone"}
    desktop.begin(STREETS, 3, "4S-8").visit("/")
    store(desktop, f"alleys.game.{BLIND}.{old['id']}", json.dumps(old))
    expect(desktop.open(BLIND).deal_name).to_have_text("Winnable deal")
    expect(desktop.table).to_have_attribute("data-deal", "27")
    expect(desktop.message).to_have_text(PERHAPS_BY_PEEKING)
    assert desktop.saved_games()[0].items() >= {"version": 3, "kind": "winnable"}.items()


@pytest.mark.parametrize(("version", "deal"), [(3, None), (2, None), (3, "27")])
def test_any_other_saved_game_keeps_its_level(desktop, version, deal):
    [(key, text)] = json.loads((DATA / "saved/game-v3.json").read_text()).items()
    saved = json.loads(text)
    saved |= {"version": version, "deal": deal or saved["deal"]}
    keep(desktop, key.removeprefix("alleys."), **saved)
    expect(desktop.open(BLIND).deal_name).to_have_text("Easy deal")
    desktop.use("Redo")
    assert desktop.piles() == piles_after(BLIND, saved["deal"], "draw draw draw")
