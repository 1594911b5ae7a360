"""Winnable deals, their levels, today's deal and any shuffle."""

import re

from playwright.sync_api import expect

import alleys
from alleys.solver.verdicts import Winnable
from tests.browser.lines import BLIND, STREETS, piles_after


def assert_dealt(player, name, winnable):
    expect(player.deal_name).to_have_text(re.compile(rf"^{name} deal \d+$"))
    saved = player.saved_games()[0]
    assert player.piles() == piles_after(saved["game"], saved["deal"])
    assert (saved["winnable"], saved["assisted"]) == (winnable, False)
    return saved["deal"]


def test_a_new_deal_is_winnable_and_any_shuffle_is_one_tap_away(new_player):
    phone = new_player("phone", stocked=False)
    with phone.page.expect_response("**/api/deal") as answer:
        phone.open(STREETS)
    deal = assert_dealt(phone, "Winnable", True)
    assert deal == answer.value.json()["deal"]
    assert isinstance(alleys.solve(alleys.deal(STREETS, deal)), Winnable)
    phone.accept("Any shuffle")
    assert_dealt(phone, "Random", None)
    phone.use("New deal")
    assert_dealt(phone, "Winnable", True)


def test_the_chosen_level_is_remembered(desktop):
    desktop.open(BLIND, 1)
    desktop.choose("Easy")
    first = assert_dealt(desktop, "Easy", True)
    desktop.reload()
    with desktop.page.expect_request(lambda request: BLIND in (request.post_data or "")) as asked:
        desktop.use("New deal")
    assert asked.value.post_data_json == {"game": BLIND, "level": "easy"}
    assert assert_dealt(desktop, "Easy", True) != first
    with desktop.menu() as menu:
        expect(menu.get_by_role("button", pressed=True)).to_have_text("Easy")


def test_a_busy_coach_is_asked_again_and_at_last_done_without(desktop):
    desktop.open(BLIND, 1)
    desktop.find_the_coach_busy("deal", times=2)
    desktop.choose("Easy")
    assert_dealt(desktop, "Easy", True)
    desktop.find_the_coach_busy("deal")
    desktop.choose("Hard")
    assert_dealt(desktop, "Winnable", True)
    expect(desktop.message).to_contain_text(
        "No hard deal is at hand offline, so this is a winnable"
    )


def test_a_slow_deal_never_replaces_one_chosen_since(desktop):
    desktop.open(BLIND, 1)
    with desktop.answer_made_late("deal"):
        desktop.press("m")
        desktop.page.get_by_role("button", name="Hard").click()
        expect(desktop.table).to_have_attribute("aria-busy", "true")
        desktop.accept("Any shuffle")
    desktop.wait()
    assert_dealt(desktop, "Random", None)
