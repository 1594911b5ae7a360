"""Reading a board: the form of fc-solve and PySolFC, and whatever people make of it."""

import re
from dataclasses import replace

from alleys.formats.board_lines import (
    BoardLine,
    ColumnLine,
    LabelledLine,
    Remark,
    read_cards,
    read_lines,
)
from alleys.formats.card_names import RANK_SPELLINGS, SUIT_SPELLINGS, Mention, cards_in
from alleys.formats.columns import find_columns
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.rules.cards import Card
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game

_FOUNDATION = re.compile(r"([A-Z]{5,8}|[CDHS♣♦♥♠])[-:=]?(\w+)")


def read_board(game: Game, text: str) -> Draft:
    lines = _with_headings_joined(game, list(read_lines(text)))
    draft = Draft(game)
    for each in lines:
        if isinstance(each, LabelledLine):
            _read_labelled(draft, each)
    _check_remarks(draft, lines)
    columns = find_columns(game, lines, len(draft.piles.get("stock", [])))
    for number, column in enumerate(columns, start=1):
        draft.columns.append(column.cards)
        draft.lines[number] = column.line
    return draft


def _with_headings_joined(game: Game, lines: list[BoardLine]) -> list[BoardLine]:
    """While there are too many columns, give a bare "Stock:" or "3:" the cards beneath it."""
    spare = sum(isinstance(each, ColumnLine) for each in lines) - len(game.columns)
    joined: list[BoardLine] = []
    for each in lines:
        if spare > 0 and joined and (whole := _joined(game, joined[-1], each)):
            joined[-1] = whole
            spare -= 1
        else:
            joined.append(each)
    return joined


def _joined(game: Game, heading: BoardLine, beneath: BoardLine) -> BoardLine | None:
    if not isinstance(beneath, ColumnLine) or beneath.declared or beneath.number is not None:
        return None
    match heading:
        case ColumnLine(cards=[], number=int()):
            return heading._replace(line=beneath.line, cards=beneath.cards)
        # A short line may be the first column of some game that has one more.
        case LabelledLine(name=name, words=[]) if name in LOOSE_PILES and len(beneath.cards) > max(
            game.columns
        ):
            return LabelledLine(beneath.line, name, [each.word for each in beneath.cards])
    return None


def _read_labelled(draft: Draft, labelled: LabelledLine) -> None:
    line, name, words = labelled
    if name == "cells":
        if words:
            cause = f"{draft.game.name} has no free cell to hold {quoted(words[0])}."
            raise PositionError(cause, line)
    elif name == "foundations":
        items = re.sub(r"([-:=]) ", r"\1", " ".join(words)).split()
        # As in fc-solve, a later line replaces an earlier one.
        draft.piles[name] = [card for item in items for card in _foundation(item, line)]
    elif name in draft.lines:
        raise PositionError(f"The {name} was already given on line {draft.lines[name]}.", line)
    elif name == "pass":
        draft.set_pass(re.sub(r" of \d$", "", " ".join(words)), line)
    else:
        draft.piles[name] = read_cards(words, line)
    draft.lines[name] = line


def _foundation(word: str, line: int) -> list[Mention]:
    """Read `H-5`, `H-0` for an empty foundation, or cards."""
    item = _FOUNDATION.fullmatch(word.upper())
    if item and item[1] in SUIT_SPELLINGS:
        if item[2] == "0":
            return []
        if item[2] in RANK_SPELLINGS:
            card = Card(RANK_SPELLINGS[item[2]], SUIT_SPELLINGS[item[1]])
            return [Mention(card, False, word, line)]
    if cards := cards_in(word, line):
        return cards
    cause = f"{quoted(word)} is not a foundation: write its suit and top rank, as in H-5."
    raise PositionError(cause, line)


def _check_remarks(draft: Draft, lines: list[BoardLine]) -> None:
    """A line that passed for a remark is none if it has the only mention of some card."""
    columns = [each.cards for each in lines if isinstance(each, ColumnLine)]
    missing = replace(draft, columns=columns).missing()
    for line, words in (each for each in lines if isinstance(each, Remark)):
        if any(each.card in missing for word in words for each in cards_in(word, line)):
            read_cards(words, line)
    if not columns and not draft.piles:
        raise PositionError("No cards were found: write one column a line, as in 7H 10S AD.")
