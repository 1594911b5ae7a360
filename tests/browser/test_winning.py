"""Whole games, from the deal to the last card."""

import pytest
from playwright.sync_api import expect

from tests.browser.lines import WINS, piles_after

main_games = pytest.mark.parametrize("line", WINS.values(), ids=WINS)


def win(player, line, ways):
    player.open(line.game, line.deal)
    for number, move in enumerate(line.moves):
        # A winning move is at hand, so the table must not call the game over.
        assert player.status == "playing"
        player.play([move], by=ways[number % len(ways)])
    assert (player.status, player.moves) == ("won", len(line.moves))
    assert player.piles() == piles_after(*line)
    expect(player.win_panel).to_contain_text(f"{len(line.moves)} moves")
    expect(player.win_panel).to_contain_text("1 win at this game")


@main_games
def test_win_by_mouse(desktop, line):
    win(desktop, line, ["drag", "tap"])


@main_games
def test_win_by_touch_on_a_phone(phone, line):
    win(phone, line, ["tap", "drag"])


@main_games
def test_win_by_keyboard_alone(desktop, line):
    win(desktop, line, ["keys"])
    expect(desktop.announcement).to_contain_text("You won")
    desktop.press("Enter")
    expect(desktop.win_panel).to_be_focused()
    desktop.press("Tab")
    expect(desktop.win_panel.get_by_role("button", name="Play another")).to_be_focused()
    desktop.press("Enter")
    desktop.wait()
    assert (desktop.status, desktop.moves) == ("playing", 0)
    assert desktop.focus()["pile"]
