"""Deciding which line of a board is which column, and refusing where that is a guess."""

import re
from itertools import groupby, pairwise, takewhile
from math import ceil

from alleys.formats.board_lines import Line
from alleys.language.messages import _, ngettext
from alleys.rules.errors import PositionError
from alleys.rules.games import Family, Game
from alleys.rules.naming import read_rules
from alleys.rules.shown_names import shown_name

_LONGEST_DEALT = 7


def find_columns(game: Game, lines: list[Line], stock_size: int) -> list[Line]:
    """The game's columns in order, the empty ones included."""
    columns = _in_numbered_order([each for each in lines if each.kind == "column"])
    strays = _strays(game, columns, stock_size)
    if _could_be_rows(game, columns) and (strays > 1 or _labelled_as_rows(game, lines)):
        cause = _(
            "These lines look like the rows seen on screen: "
            'give each column one line, deepest card first, starting with ":".'
        )
        raise PositionError(cause, columns[0].line)
    wanted = len(game.columns)
    if 0 < len(columns) < wanted and all(each.number is None for each in columns):
        columns = _with_gaps(game, columns, lines, strays)
    if len(columns) != wanted:
        cause = miscounted(game, len(columns))
        if len(columns) > wanted:
            longest = max(columns, key=lambda each: len(each.words))
            is_long = len(longest.words) > max(_LONGEST_DEALT, *game.columns)
            if is_long and game.stock and not stock_size:
                # Translators: "Talon:" is notation, and stays as it is.
                cause = _(
                    'This looks like a stock with no label: write "Talon:" before it, '
                    "and the next card to be drawn first."
                )
                raise PositionError(cause, longest.line)
            raise PositionError(cause, columns[wanted].line)
        advice = _(
            'Give each column one line, deepest card first, starting with ":", even if it is empty.'
        )
        raise PositionError(f"{cause} {advice}")
    _check_numbers(columns)
    return columns


def miscounted(game: Game, found: int) -> str:
    return ngettext(
        "{game} has {count} column, but this board has {found}.",
        "{game} has {count} columns, but this board has {found}.",
        len(game.columns),
        game=shown_name(game),
        found=found,
    )


def _strays(game: Game, columns: list[Line], stock_size: int) -> int:
    """How many of the columns hold a card that neither the deal nor a move could put there."""
    drawn = game.stock_size - stock_size if game.family is Family.DEALT_ALONG else 0
    later_rows = max(0, ceil(drawn / len(game.columns)))
    return sum(
        any(
            not game.builds_on(above.card, below.card)
            for below, above in pairwise(column.cards[max(0, dealt + later_rows - 1) :])
        )
        for dealt, column in zip(game.columns, columns, strict=False)
    )


def _could_be_rows(game: Game, columns: list[Line]) -> bool:
    """Going down the screen, no row is wider than the one above."""
    widths = [len(game.columns), *(len(each.cards) for each in columns)]
    return widths == sorted(widths, reverse=True) and not all(each.declared for each in columns)


def _labelled_as_rows(game: Game, lines: list[Line]) -> bool:
    if any(each.number and re.match(r"\W*row", each.text, re.I) for each in lines):
        return True
    numbers = [str(number + 1) for number in range(len(game.columns))]
    remarks = (" ".join(each.words).lower() for each in lines if each.kind == "remark")
    headings = (read_rules(text).rest for text in remarks)
    return any(re.findall(r"\d+", text) == numbers and "card" not in text for text in headings)


def _with_gaps(game: Game, columns: list[Line], lines: list[Line], strays: int) -> list[Line]:
    """Take blank lines as the missing columns, if there is only one way to do so."""
    first, last = lines.index(columns[0]), lines.index(columns[-1])
    first -= len(list(takewhile(_is_gap, reversed(lines[:first]))))
    last += len(list(takewhile(_is_gap, lines[last + 1 :])))
    runs = [list(run) for is_gap, run in groupby(lines[first : last + 1], _is_gap) if is_gap]
    gaps, wanted = [gap for run in runs for gap in run], len(game.columns) - len(columns)
    if len(gaps) < wanted:
        return columns
    double_spaced = all(below.line - above.line > 1 for above, below in pairwise(columns))
    if (len(gaps) > wanted and len(runs) > 1) or (double_spaced and strays > 1):
        # Translators: {total} and {found} are numbers of columns.
        cause = _(
            'A blank line here could be spacing or an empty column: write ":" for each empty '
            "column, as {game} has {total} and this board fills {found}.",
            game=shown_name(game),
            total=len(game.columns),
            found=len(columns),
        )
        raise PositionError(cause, gaps[0].line)
    empty = [Line(gap.line, "column", []) for gap in gaps[:wanted]]
    return sorted(columns + empty, key=lambda each: each.line)


def _is_gap(line: Line) -> bool:
    return line.kind == "gap"


def _in_numbered_order(columns: list[Line]) -> list[Line]:
    """Sort and renumber from 1 the columns that have a run of numbers, wherever it starts."""
    numbered = {each.number: each for each in columns if each.number is not None}
    lowest = min(numbered, default=1)
    if sorted(numbered) != list(range(lowest, lowest + len(columns))):
        return columns
    return [numbered[number]._replace(number=number - lowest + 1) for number in sorted(numbered)]


def _check_numbers(columns: list[Line]) -> None:
    # Markdown lets every item of a list be number 1.
    if all(each.number == 1 for each in columns):
        return
    for place, each in enumerate(columns, start=1):
        if each.number not in (None, place):
            cause = _("Column {place} is numbered {number}.", place=place, number=each.number)
            raise PositionError(cause, each.line)
