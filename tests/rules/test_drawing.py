import re
from dataclasses import replace

import pytest

from alleys import GAMES, Record, deal
from alleys.rules.cards import PACK
from tests.tables import every_game

DRAWN = """\
Blind Alleys

Foundations: A♦
Stock (pass 1, next card first): Q♦ J♠ A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥ 4♥ A♣ 4♦ 7♠ 3♠ 10♦
4♠ 10♥ 8♥ 2♣ J♥ 7♦ 6♦ 8♠ 8♦ Q♠ 6♣ 3♦ 8♣ 10♣ 6♠ 9♣ 2♥ 6♥
Waste (top card last): 9♦

    1     2     3     4     5     6
  <J♦>  <2♦>  <9♥>  <J♣>  <5♦>  <7♥>
   7♣   <5♥>  <K♦>  <K♣>  <9♠>  <5♠>
         Q♣    K♥    3♥    2♠    K♠"""
RECORD = Record.of_deal("blind-alleys", 1).play("AD-F draw")


def test_print_draws_the_board():
    assert str(RECORD.position) == DRAWN


def test_the_command_shows_what_print_does(alleys):
    shown = alleys("show", "blind-alleys", 1, "--moves", "AD-F draw").out
    assert shown == f"{RECORD}\n" == DRAWN.replace("\n", ", deal 1, after move 2\n", 1) + "\n"


def test_repr_is_one_short_line():
    assert repr(RECORD.position) == "<Blind Alleys: 7♣ Q♣ K♥ 3♥ 2♠ K♠, 1 home, 33 in the stock>"


@every_game
def test_every_card_of_a_deal_is_shown_once(game):
    position = deal(game, 1)
    for shown in (str(position), position._repr_html_()):
        assert sorted(re.findall(r"\w+[♣♦♥♠]", shown)) == sorted(card.label for card in PACK)


def test_a_notebook_tells_the_face_down_cards_and_gets_no_markup_from_a_name():
    html = deal(replace(GAMES["klondike"], name="<script>"), 1)._repr_html_()
    assert html.count("face down") == 21 + 24
    assert "&lt;script&gt;" in html
    assert set(re.findall(r"<(\w+)", html)) == {"div", "b"}


@pytest.mark.slow
def test_no_card_in_a_notebook_hides_the_index_of_another(browser):
    with browser.new_page(viewport={"width": 800, "height": 800}) as page:
        page.set_content(f"<!doctype html>{RECORD._repr_html_()}")
        readable = page.evaluate("""() => [...document.querySelectorAll("[title]")].filter(card => {
            const index = document.createRange();
            index.selectNodeContents(card);
            const { right, bottom } = index.getBoundingClientRect();
            return document.elementFromPoint(right - 1, bottom - 1) === card;
        }).length""")
    assert readable == 52
