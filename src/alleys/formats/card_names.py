"""The ways in which people and programs spell a card."""

import re
from typing import NamedTuple

from alleys.language.messages import N_, _
from alleys.rules.cards import RANK_LETTERS, RANKS, Card, Suit, rank_name
from alleys.rules.errors import PositionError, quoted

RANK_SPELLINGS = {
    spelling: rank
    for rank in RANKS
    for spelling in (RANK_LETTERS[rank - 1], str(rank), rank_name(rank).upper())
}
SUIT_SPELLINGS = {
    spelling: suit for suit in Suit for spelling in (suit.letter, suit.symbol, suit.name)
}

_RANK = "(?:1[0-3]|[1-9ATJQK])"
_SUIT = "[CDHS♣♦♥♠]"
# A suit's letter comes first only in a word of its own: "cats" is not two cards.
_CARD = re.compile(
    rf"(<)?(?:({_RANK})({_SUIT})|([♣♦♥♠]|\b[CDHS](?={_RANK}\b))({_RANK}))(?(1)>)[-.]?", re.I | re.A
)
_SPACED = re.compile(
    rf"\b({_RANK}|ace|jack|queen|king)"
    r"(?: of (clubs|diamonds|hearts|spades)\b| ([♣♦♥♠])(?!\w))",
    re.I | re.A,
)
_UNKNOWN = re.compile(r"<?(?:\?+|xx)>?|<>", re.I)
_REPEATED = re.compile(r"<?(?:\?\??|\bxx)>? ?[x×*] ?([1-5]?[0-9])\b", re.I)
_NEARLY = re.compile(rf"<?(?:{_RANK}[^\d]|\w{_SUIT})>?", re.I)

UNKNOWN = Card(0, Suit.CLUBS)
"""What `??` reads as: no card of the pack."""


class Mention(NamedTuple):
    """A card as a file gives it, kept with its word and line for the sake of messages."""

    card: Card
    face_down: bool
    word: str
    line: int


def close_up(text: str) -> str:
    """Make one word of each card.

    >>> close_up("?? x2 Ace of Spades, 10 ♥")
    '?? ?? AS, 10♥'
    """

    def one_word(found: re.Match[str]) -> str:
        rank, named, symbol = found.groups()
        return (rank if rank.isdigit() else rank[0]) + (symbol or named[0])

    text = _REPEATED.sub(lambda found: " ".join(["??"] * int(found[1])), text)
    return _SPACED.sub(one_word, text)


def cards_in(word: str, line: int) -> list[Mention]:
    """The card that `word` spells, or several run together; none unless all of it is cards."""
    mentions, start = [], 0
    while start < len(word):
        found = _CARD.match(word, start)
        if not found:
            return []
        rank, suit = (found[2] or found[5]).upper(), (found[3] or found[4]).upper()
        card = Card(RANK_SPELLINGS[rank], SUIT_SPELLINGS[suit])
        mentions.append(Mention(card, bool(found[1]), found[0], line))
        start = found.end()
    return mentions


def read_cards(words: list[str], line: int) -> list[Mention]:
    mentions = []
    for word in words:
        unknown = [Mention(UNKNOWN, True, word, line)] if _UNKNOWN.fullmatch(word) else []
        if not (cards := unknown or cards_in(word, line)):
            raise not_a_card(word, line)
        mentions += cards
    return mentions


def is_nearly_a_card(word: str) -> bool:
    """Whether `word` is one slip away from a card, or stands in for one."""
    return bool(_NEARLY.fullmatch(word) or _UNKNOWN.fullmatch(word))


def between_cards(text: str, count: int) -> list[str]:
    """What stands between the last `count` cards of a line, apart from plain spacing."""
    text = _CARD.sub(lambda card: "\0" + card[0][-1] * (card[0][-1] in "-."), close_up(text))
    # An empty cell doubles a table's separator.
    text = re.sub(r"\|+", "|", re.sub(r"==>|[\s,;<>]", "", _UNKNOWN.sub("\0", text)))
    return text.split("\0")[1:][-count:-1] if count else []


def wrong_word(word: str, line: int, english: str, **places: object) -> PositionError:
    """The message has a place for the {word}."""
    return PositionError(_(english, word=quoted(word), **places), line, word=word)


def not_a_card(word: str, line: int, more: str = "") -> PositionError:
    """`more` is a sentence to add."""
    if word.lower() == "nalot:":
        # Translators: Labels in quotes, such as "Talon:", are notation, and stay as they are.
        english = N_(
            "{word} says that the order of each pile is reversed: turn them round, "
            'and write "Talon:".'
        )
    elif word.endswith(":") and not word[0].isdigit():
        # Translators: The labels are notation, and stay in English.
        english = N_(
            '{word} is an unknown label: use "Talon:", "Waste:", "Reserve:" or "Foundations:".'
        )
    else:
        # Translators: {word} is what was typed, in quotes. The letters are notation, and stay.
        english = N_(
            "{word} is not a card: write a rank (A, 2-10, J, Q, K) "
            "and a suit (C, D, H, S), as in 7H."
        )
    cause = _(english, word=quoted(word))
    return PositionError(f"{cause} {more}".strip(), line, word=word)
