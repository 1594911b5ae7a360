"""Reading a board: the form of fc-solve and PySolFC, and whatever people make of it."""

import re
from itertools import chain

from alleys.formats.board_lines import Line, read_lines
from alleys.formats.card_names import (
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    Mention,
    between_cards,
    cards_in,
    not_a_card,
    wrong_word,
)
from alleys.formats.columns import find_columns
from alleys.formats.deal_strings import with_deal_strings_read
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.formats.sigoden import with_sigoden_read
from alleys.formats.titles import FORMS, PLAIN, SEVERAL, Style, fault_of_title, style_of
from alleys.language.messages import N_, _
from alleys.rules.cards import Card
from alleys.rules.errors import PositionError
from alleys.rules.games import Game
from alleys.rules.shown_names import shown_name

_FOUNDATION = re.compile(r"([A-Z]{5,8}|[CDHS♣♦♥♠])[-:=]?(\w+)")
_ODD_MARKS = {
    "column": N_(
        "A mark or a small letter sets some cards apart: "
        "write a face-down one as <7H>, and the others all alike."
    ),
    # Translators: "Waste:" is notation, and stays in English.
    "stock": N_(
        "A mark or a small letter sets some cards apart: "
        'put those already drawn on a "Waste:" line, and the others all alike.'
    ),
    "waste": N_(
        "A mark or a small letter sets some cards apart: "
        "put the top one last, and the others all alike."
    ),
}


def read_board(game: Game, text: str) -> Draft:
    lines = with_deal_strings_read(game, list(read_lines(with_sigoden_read(text))))
    _check_one_board(lines)
    styles = [style_of(card.word) for each in lines for card in each.mentions]
    style = max(sorted({PLAIN, *styles}), key=styles.count)
    lines = _with_headings_joined(game, _with_titles(game, lines, style))
    draft = _piles(game, lines)
    if not draft.piles and not draft.columns:
        cause = _(
            "No cards were found: write a column a line, deepest card first, as in 7H 10S AD."
        )
        raise PositionError(f"{cause} {_(FORMS)}")
    lacking = _lacking(draft)
    for each in (each for each in lines if each.kind == "remark"):
        if any(card.card in lacking for card in each.mentions):
            word = next((word for word in each.words if not cards_in(word, 0)), each.text)
            raise not_a_card(word, each.line, _(FORMS))
        if fault := fault_of_title(game, each.text, style):
            raise PositionError(fault, each.line)
    columns = find_columns(game, lines, len(draft.piles.get("stock", [])))
    draft.columns = [each.cards for each in columns]
    draft.lines |= {number: each.line for number, each in enumerate(columns, start=1)}
    _check_marks(game, lines)
    return draft


def _piles(game: Game, lines: list[Line]) -> Draft:
    draft = Draft(game, [each.cards for each in lines if each.kind == "column"])
    for each in lines:
        if each.kind not in ("column", "gap", "remark"):
            _read_labelled(draft, each)
    return draft


def _lacking(draft: Draft) -> list[Card]:
    return missing if len(missing := draft.missing()) > len(draft.unknown()) else []


def _with_titles(game: Game, lines: list[Line], style: Style) -> list[Line]:
    """Make a remark of each line that only looks like a pile: "As", "Found: online", "7"."""
    numbers = [each.number for each in lines if each.kind == "column"]
    has_spare = len(numbers) > len(game.columns) and len(numbers) - numbers.count(None) <= 1

    def may_be_prose(each: Line) -> bool:
        if each.kind == "column":
            is_heading = has_spare and re.fullmatch(r"#?\d+\.?|[-* ]{3,}", each.text)
            return not each.declared and bool(each.words or is_heading)
        try:
            _piles(game, [each])
        except PositionError:
            return True
        return each.kind == "foundations" and each.text.isalpha()

    titles = {
        it.line for it in lines if may_be_prose(it) and not fault_of_title(game, it.text, style)
    }
    lacking = _lacking(_piles(game, [each for each in lines if each.line not in titles]))
    # While cards are lacking, one that has them, or has none that can be read, is a mistyped pile.
    for each in lines if lacking else ():
        if not each.mentions or any(card.card in lacking for card in each.mentions):
            titles.discard(each.line)
    return [each._replace(kind="remark") if each.line in titles else each for each in lines]


def _check_one_board(lines: list[Line]) -> None:
    seen, again = set(), {}
    for each in (each for each in lines if each.kind in ("column", *LOOSE_PILES)):
        for mention in each.mentions:
            if mention.card in seen:
                again[mention.card] = each.line
            seen.add(mention.card)
    if len(again) > max(3, len(seen) / 2):
        raise PositionError(_(SEVERAL), min(again.values()))


def _with_headings_joined(game: Game, lines: list[Line]) -> list[Line]:
    """While there are too many columns, give a bare "Stock:" or "3:" the cards beneath it."""
    spare = sum(each.kind == "column" for each in lines) - len(game.columns)
    joined: list[Line] = []
    for each in lines:
        is_bare = each.kind == "column" and not each.declared and each.number is None
        if spare > 0 and is_bare and joined and not (above := joined[-1]).words:
            # A short line may be the first column of some game that has one more.
            is_pile = above.kind in LOOSE_PILES and len(each.cards) > max(game.columns)
            if is_pile or above.number is not None:
                joined[-1] = above._replace(line=each.line, words=each.words, text=each.text)
                spare -= 1
                continue
        joined.append(each)
    return joined


def _read_labelled(draft: Draft, labelled: Line) -> None:
    line, name, words = labelled.line, labelled.kind, labelled.words
    game = draft.game
    if name == "cells":
        if words:
            cause = N_("{game} has no free cell to hold {word}.")
            raise wrong_word(words[0], line, cause, game=shown_name(game))
    elif name == "foundations":
        items = re.sub(r"([-:=]) ", r"\1", " ".join(words)).split()
        # As in fc-solve, a later line replaces an earlier one.
        draft.piles[name] = [card for item in items for card in _foundation(item, line)]
    elif name == "face up":
        draft.as_marked = True
    elif earlier := draft.lines.get(name):
        if name == "pass":
            cause = _("The pass was already given on line {number}.", number=earlier)
        else:
            cause = _("This pile was already given on line {number}.", number=earlier)
        raise PositionError(cause, line)
    elif name == "pass":
        number, _of, passes = " ".join(words).partition(" of ")
        if passes not in ("", str(game.stock.passes if game.stock else 1)):
            cause = N_("The number of passes in {game} is not {word}.")
            raise wrong_word(passes, line, cause, game=shown_name(game))
        draft.set_pass(number, line)
    elif "<==" in words:
        raise wrong_word(words[-1], line, N_('{word} stands after "<==", which ends the stock.'))
    elif name == "stock" and "==>" in words:
        # Klondike-Solver puts the waste before the arrow, its top card first.
        arrow = words.index("==>")
        _read_labelled(draft, Line(line, "waste", words[:arrow][::-1]))
        _read_labelled(draft, labelled._replace(words=words[arrow + 1 :]))
    else:
        draft.piles[name] = labelled.cards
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
    cause = N_("{word} is not a foundation: write its suit and top rank, as in H-5.")
    raise wrong_word(word, line, cause)


def _check_marks(game: Game, lines: list[Line]) -> None:
    """Refuse piles whose cards are not all written alike, but for < > in a column.

    A mark that sets some cards apart must not be skipped as decoration.
    """
    for kind, cause in _ODD_MARKS.items():
        piles = [each for each in lines if each.kind == kind]
        marks = {each.line: between_cards(each.text, len(each.mentions)) for each in piles}
        cards = [card for each in piles for card in each.mentions]
        faces = {card.face_down for card in cards}
        # To Solvitaire a small suit letter means face down, which an end card never is.
        ends = "".join(each.words[-1][-1] for each in piles if each.words)
        is_small = ends.isupper() and any(card.word[-1].islower() for card in cards)
        is_odd = is_small and faces == {False} if kind == "column" else len(faces) > 1
        if len(set(chain(*marks.values()))) > 1 or (is_odd and game.hides_cards):
            line = next((line for line in marks if any(marks[line])), piles[0].line)
            raise PositionError(_(cause), line)
