"""One plain form for the many characters that look or mean alike."""

import unicodedata

from alleys.rules.cards import RANK_LETTERS

_ALIKE = {
    # DOS showed the control characters 3 to 6 as suits.
    "♣": "♧\x05",
    "♦": "♢◆◇◊\x04",
    "♥": "♡❤\x03",
    "♠": "♤\x06",
    '"': "“”„«»",
    "'": "‘’´",
    "-": "‐‑‒–—―−",
    "<": "‹〈⟨",
    ">": "›〉⟩",
    ",": "、",
    "|": "│┃║¦",
    "*": "•◦‣▪●·・",
    "\n": "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029",
    "??": "\N{PLAYING CARD BACK}",
    "": "\0",
}
_PLAIN = {odd: plain for plain, odds in _ALIKE.items() for odd in odds} | {
    chr(first + offset): rank + suit
    for suit, first in zip("SHDC", range(0x1F0A1, 0x1F0E0, 16), strict=True)
    # Unicode has a knight between the jack and the queen.
    for rank, offset in zip(RANK_LETTERS, [*range(11), 12, 13], strict=True)
}
_UNSEEN = ("Cf", "Mn", "Me")


def plain(text: str) -> str:
    """Fold spaces, suits, quotes and full-width forms, and drop what takes up no room.

    >>> plain("１０♡\ufe0f\u00a0🂮")
    '10♥ KS'
    """
    return text.translate({ord(character): _plain(character) for character in set(text)})


def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    category = unicodedata.category(character)
    if category in _UNSEEN:
        return ""
    if category in ("Cc", "Zs"):
        return " "
    return unicodedata.normalize("NFKC", character)
