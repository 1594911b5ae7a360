"""A face-down card's identity reaches neither the page nor the browser."""

import re

from alleys.rules.cards import rank_name
from tests.browser.lines import BLIND, position_after


def assert_keeps_secrets(text, moves):
    position = position_after(BLIND, 1, moves)
    hidden = [*position.stock, *(card for down, _ in position.columns for card in down)]
    names = [
        name
        for card in hidden
        for name in (str(card), card.label, f"{rank_name(card.rank)} of {card.suit.plural}")
    ]
    # A refusal names the card that a foundation needs, wherever that card may be.
    text = re.sub(r"foundation (starts with|needs) the \w+[♣♦♥♠]", "", text)
    assert "AD" in text
    assert [name for name in names if re.search(rf"(?<!\w){name}(?!\w)", text)] == []


def test_no_face_down_card_is_in_the_page_or_the_answers(desktop):
    with desktop.page.expect_response("**/api/table") as answer:
        desktop.open(BLIND, 1)
    assert_keeps_secrets(answer.value.text() + desktop.page.content(), [])
    moves = ["QC-3", "draw"]
    for count, move in enumerate(moves, start=1):
        with desktop.page.expect_response("**/api/table") as answer:
            desktop.play([move])
        assert_keeps_secrets(answer.value.text() + desktop.page.content(), moves[:count])
    # Cards that are turned back down must leave no trace either.
    desktop.use("Restart")
    assert_keeps_secrets(desktop.page.content(), [])
