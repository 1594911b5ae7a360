"""Telling what each line of a board is: a column, a labelled pile, a gap or a remark."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from alleys.formats.card_names import Mention, cards_in, close_up, is_nearly_a_card, not_a_card
from alleys.rules.errors import PositionError, quoted


class ColumnLine(NamedTuple):
    line: int
    cards: list[Mention]
    number: int | None = None
    """The number that the writer gave it."""
    declared: bool = False
    """Whether a colon or a word says that it is a column, and not a row."""


class LabelledLine(NamedTuple):
    line: int
    name: str
    words: list[str]


class Remark(NamedTuple):
    """A title, a heading, a fence or other text."""

    line: int
    words: list[str]


class Gap(NamedTuple):
    line: int


BoardLine = ColumnLine | LabelledLine | Remark | Gap

_LABELS = {
    label: name
    for name, labels in {
        "foundations": "foundations foundation founds found decks deck home",
        "cells": "freecells freecell fc cells",
        "stock": "talon stock",
        "waste": "waste",
        "reserve": "reserve bouquet",
        "pass": "pass",
    }.items()
    for label in labels.split()
}
_SEPARATORS = re.compile(r"""(?:[\s,;|"'`]|\*\*)+""")
# "#3" may number a column, and "#REF!" is a spreadsheet's broken cell.
_COMMENT = re.compile(r"//|#(?!\d|N/A|REF!|NAME\?|VALUE!)|(?<=[CDHS♣♦♥♠]) #(?=\d)", re.I)
_BULLET = re.compile(r"[-*+] ")
_LABEL = re.compile(r"(free cells|[a-z]+)(?: pile| \(\d+(?: cards)?\))?(?: ?([:=])| |$)", re.I)
_NUMBERING = re.compile(
    r"""(?: (?P<word>[^\W\d]+)\.?\ ? )? [#(\[]? (?P<number>[0-9]{1,2}) (?:\.0+\b)?
        (?: \ ?[:.)\]=-]+ | \  | $ )
      | (?P<letter>(?a:[a-m])) [:.)]
      | (?P<bare> (?:column|tableau)?\ ?: )""",
    re.I | re.X,
)
_COLUMN_WORDS = ("column", "col", "pile", "tableau", "stack", "cascade")
_MOST_COLUMNS = 13
_ENGLISH = ("as", "As", "ah", "Ah", "ad", "Ad")
_NOTHING = re.compile(r"[-*_.]|[(\[<]?(?:empty|none)[)\]>]?", re.I)
_LIKE_A_PASS = re.compile(
    r"\b(?:pass(?:es)?|pas|pss|redeals?)\b\W{0,3}\d|(?:2nd|second) pass", re.I
)


def read_lines(text: str) -> Iterator[BoardLine]:
    """Sort out every line of a tidied text, leaving out those that hold only a comment."""
    for line, whole in enumerate(text.removesuffix("\n").split("\n"), start=1):
        content, *comment = _COMMENT.split(_SEPARATORS.sub(" ", whole), maxsplit=1)
        if content := close_up(content.strip()):
            yield _read_line(line, content)
        elif "```" in whole:
            yield Remark(line, [])
        elif not comment:
            yield Gap(line)


def read_cards(words: list[str], line: int) -> list[Mention]:
    for word in words:
        if not cards_in(word, line):
            raise not_a_card(word, line)
    return [mention for word in words for mention in cards_in(word, line)]


def _read_line(line: int, content: str) -> BoardLine:
    if bullet := _BULLET.match(content):
        content = content[bullet.end() :]
    if labelled := _labelled(line, content):
        return labelled
    if numbering := _NUMBERING.match(content):
        rest = content[numbering.end() :].strip()
        if read := _labelled(line, rest) or _numbered(line, numbering, _words(rest)):
            return read
    words = _words(content)
    if not words or _mostly_cards(words):
        return ColumnLine(line, read_cards(words, line))
    if _LIKE_A_PASS.search(content):
        cause = f'{quoted(content)} seems to give the pass: write "Pass: 2", or put # before it.'
        raise PositionError(cause, line)
    return Remark(line, content.split())


def _labelled(line: int, content: str) -> LabelledLine | None:
    label = _LABEL.match(content)
    if not label or not (name := _LABELS.get(label[1].lower().replace(" ", ""))):
        return None
    words = _words(content[label.end() :])
    # A spreadsheet has no colon after a label, but nor has "Found this one on Tuesday".
    if label[2] or not any(len(word) > 2 and word.isalpha() for word in words):
        return LabelledLine(line, name, words)
    return None


def _numbered(line: int, numbering: re.Match[str], words: list[str]) -> ColumnLine | None:
    word, digits, letter = (numbering[part] or "" for part in ("word", "number", "letter"))
    named = word.lower() in _COLUMN_WORDS
    number = int(digits) if digits else int(letter, 36) - 9 if letter else None
    if words:
        is_column = (
            _mostly_cards(words) and not cards_in(word, line) and word.lower() not in _LABELS
        )
    else:
        # "Deal 7:", "Tableau:" and "24" are headings.
        is_column = numbering[0] == ":" or (
            number is not None and number <= _MOST_COLUMNS and (named or not word)
        )
    if not is_column:
        return None
    return ColumnLine(line, read_cards(words, line), number, named or bool(numbering["bare"]))


def _words(content: str) -> list[str]:
    content = content.replace("< ", "<").replace(" >", ">").replace("/", " ").strip()
    # An end card is never face down, so brackets that take it in can only be those of a list.
    if content.startswith(("[", "(")) and content.endswith(("]", ")")):
        content = re.sub(r"[][()]", " ", content)
    content = content.replace("==>", " ").replace("<==", " ")
    return [word for word in content.split() if not _NOTHING.fullmatch(word)]


def _mostly_cards(words: list[str]) -> bool:
    """Whether the words were meant as cards, even if some are mistyped."""
    others = [word for word in words if not cards_in(word, 0)]
    cards = sum(word not in _ENGLISH for word in words) - len(others)
    return cards >= max(2, len(others)) or all(map(is_nearly_a_card, others))
