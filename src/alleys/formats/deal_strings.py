"""Klondike-Solver's deal string: 52 cards of three digits each, in the order of dealing."""

import re

from alleys.formats.board_lines import Line
from alleys.formats.card_names import wrong_word
from alleys.language.messages import N_, _, ngettext
from alleys.rules.cards import PACK
from alleys.rules.errors import PositionError
from alleys.rules.games import KLONDIKE, Game
from alleys.rules.shown_names import shown_name

# A deal number has at most 20 digits. Mail wraps a longer one, and people space it in threes.
LONG_NUMBER = re.compile(
    r"(?<!\d)\d{156}(?!\d)|(?:\d{99}|(?<![\w<.])(?:\d{21}|(?:[01]\d[1-4] ){7}))(?:[ \n]?\d)*", re.A
)
_CARDS = {f"{card.rank:02}{card.suit + 1}": str(card) for card in PACK}


def with_deal_strings_read(game: Game, lines: list[Line]) -> list[Line]:
    """Put the lines of a board in place of each deal string, unless they are there already."""
    text = "\n".join(re.sub(r"[^\w<.]+", " ", each.text).strip() for each in lines)
    spent, boards = set[int](), []
    for found in LONG_NUMBER.finditer(text):
        first, last = (text.count("\n", 0, index) for index in found.span())
        spent.update(range(first, last + 1))
        boards += _board(game, re.sub(r"\s", "", found[0]), lines[first].line)
    rest = [each for index, each in enumerate(lines) if index not in spent]
    beside = (lines[index] for index in spent)
    rest += (Line(each.line, "remark", [], re.sub(r"\d{3,}", "", each.text)) for each in beside)
    is_repeated = not boards or _piles(boards) == _piles(rest)
    return sorted(rest if is_repeated else rest + boards, key=lambda each: each.line)


def _board(game: Game, digits: str, line: int) -> list[Line]:
    if len(digits) != 156:
        cause = ngettext(
            "This number has {count} digit, but a deal string has 156, "
            "and a deal number at most 20.",
            "This number has {count} digits, but a deal string has 156, "
            "and a deal number at most 20.",
            len(digits),
        )
        several = "" if len(digits) % 156 else _("It may hold several deals: give one.")
        raise PositionError(f"{cause} {several}".strip(), line)
    if (game.columns, game.stock_size) != (KLONDIKE.columns, KLONDIKE.stock_size):
        cause = _("This is a deal string, for Klondike and not {game}.", game=shown_name(game))
        raise PositionError(cause, line)
    codes = re.findall("...", digits)
    for place, code in enumerate(codes, start=1):
        if code not in _CARDS:
            cause = N_(
                "{word}, card {number} of the deal string, is not a card: "
                "give a rank (01 to 13) and a suit (1 to 4)."
            )
            raise wrong_word(code, line, cause, number=place)
    cards, columns = (_CARDS[code] for code in codes), [list[str]() for _size in game.columns]
    for row in range(7):
        for index in range(row, 7):
            columns[index].append(next(cards) if index == row else f"<{next(cards)}>")
    board = [Line(line, "column", words, declared=True) for words in columns]
    return [*board, Line(line, "stock", [*cards])]


def _piles(lines: list[Line]) -> list[object]:
    piles = (each for kind in ("column", "stock") for each in lines if each.kind == kind)
    return [[mention.card for mention in each.mentions] for each in piles]
