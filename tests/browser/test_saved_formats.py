"""What earlier versions left in browsers, which every later one must open. Never make it again."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lines import BLIND, piles_after
from tests.browser.statistics import Statistics
from tests.tables import DATA

SAVED = DATA / "saved"


def restore(player, name):
    player.visit("/")
    player.page.evaluate(
        "(kept) => { Object.assign(localStorage, kept); }", json.loads((SAVED / name).read_text())
    )


def test_a_game_of_version_1_goes_on_with_its_time_and_redo(desktop):
    restore(desktop, "game-v1.json")
    desktop.stop_the_clock()
    desktop.open(BLIND)
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F draw")
    expect(desktop.page.locator("#time")).to_have_text("0:02")
    desktop.use("Redo")
    assert desktop.piles() == piles_after(BLIND, 1, "AD-F draw QC-3")


def test_settings_of_version_1_hold(desktop):
    restore(desktop, "settings-v1.json")
    with desktop.open(BLIND, 1).menu() as menu:
        switches = ["Live verdict", "Send safe cards home", "Four-colour pack", "Show the timer"]
        assert [menu.get_by_label(name).is_checked() for name in switches] == [True] * 3 + [False]
        expect(menu.get_by_label("Theme")).to_have_value("dark")
        expect(menu.get_by_role("button", pressed=True)).to_have_text("Easy")


@pytest.mark.parametrize(("start", "moves"), [("deal", "AD-F draw"), ("board", "AD-F draw QC-3")])
def test_a_link_of_version_1_opens(desktop, start, moves):
    desktop.visit((SAVED / f"link-v1-{start}.txt").read_text().strip())
    desktop.wait()
    assert desktop.piles() == piles_after(BLIND, 1, moves)


def test_a_history_of_version_1_is_imported_whole(desktop):
    stats, file = Statistics(desktop), SAVED / "history-v1.json"
    assert stats.upload(file) == "Added 5 games."
    assert stats.figures("Streets and Alleys")["Best time"] == "0:07"
    assert json.loads(stats.export())["games"] == json.loads(file.read_text())["games"]
