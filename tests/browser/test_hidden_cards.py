"""A face-down card's identity is not in the document, though the page's script knows it."""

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
    assert "AD" in text
    assert [name for name in names if re.search(rf"(?<!\w){name}(?!\w)", text)] == []


def test_no_face_down_card_is_in_the_document(desktop):
    desktop.open(BLIND, 1)
    assert_keeps_secrets(desktop.page.content(), [])
    moves = ["QC-3", "draw"]
    for count, move in enumerate(moves, start=1):
        desktop.play([move])
        assert_keeps_secrets(desktop.page.content(), moves[:count])
    # Cards that are turned back down must leave no trace either.
    desktop.use("Restart")
    assert_keeps_secrets(desktop.page.content(), [])
