"""Positions to and from text. docs/formats.md describes the formats."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from alleys.formats.board_reading import read_board
from alleys.formats.decoding import MOST_BYTES, check_no_mark_is_lost, decode, with_encoding_advice
from alleys.formats.json_reading import holds_json, read_json
from alleys.formats.meaning import check_column_marks
from alleys.formats.tidying import tidy
from alleys.formats.writing import write_board, write_solvitaire
from alleys.rules.cards import Pile
from alleys.rules.dealing import turned_as_dealt
from alleys.rules.errors import PositionError, PositionWarning, quoted
from alleys.rules.expecting import expect
from alleys.rules.games import Game, find_game
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.soundness import is_opening, seems_unmarked
from alleys.rules.view import View, view_after

Format = Literal["board", "solvitaire"]
Data = str | bytes | PathLike[str]

_WRITERS = {"board": write_board, "solvitaire": write_solvitaire}
_AS_DEALT = "No card is marked face down, so this is read as dealt: only the end cards are face up."
_ALL_UP = "No card is marked face down, as in <7H>, so all are read as face up."


class Reading(NamedTuple):
    position: Position
    stand_ins: Pile
    """The cards that lie, in no true order, where the text has `??`."""
    note: str | None
    """What was assumed, which the user must be told."""


def read_position(game: str | Game, data: Data) -> Position:
    """Read a board, JSON or a deal string, from text, bytes or a Path; at most 64 KiB.

    A PositionWarning says if face-down cards seem to have been left unmarked.

    >>> read_position("klondike", "Foundations: C-K D-K H-K S-K" + "\\n:" * 7).is_won
    True

    Raises:
        PositionError: Naming the cause, and the line if one is at fault.
    """
    return _told(read(game, data)).position


def read_view(game: str | Game, data: Data, moves: Move | str | Iterable[Move | str] = "") -> View:
    """Read a position that may have `??` for unseen cards, and play `moves` that show none."""
    position, stand_ins, _ = _told(read(game, data, allow_unknown=True))
    return view_after(position, stand_ins, moves)


def write_position(position: Position, format: Format = "board") -> str:
    """Write a position, face-down cards included, so that it reads back the same.

    Raises:
        PositionError: The format is unknown, or cannot say all of this position.
    """
    expect(position, Position, "a Position")
    if format not in _WRITERS:
        raise PositionError(f"{quoted(format)} is not a format: use {' or '.join(_WRITERS)}.")
    return _WRITERS[format](position)


def read(
    game: str | Game, data: Data, *, allow_unknown: bool = False, as_marked: bool = False
) -> Reading:
    if isinstance(data, PathLike):
        with Path(data).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    expect(data, str | bytes | bytearray, "text, bytes or a Path")
    text = decode(data)
    try:
        check_no_mark_is_lost(text)
        return _reading(find_game(game), tidy(text), allow_unknown, as_marked)
    except PositionError as error:
        raise with_encoding_advice(error, text) from None


def _reading(game: Game, text: str, allow_unknown: bool, as_marked: bool) -> Reading:
    if not text.strip():
        raise PositionError("The position is empty: there is no text to read.")
    if "next card first):" in text:
        raise PositionError("This is a drawing for people: `--format board` writes a board.")
    draft, columns = (read_json(game, text), []) if holds_json(text) else read_board(game, text)
    for _, _, word, line in [] if allow_unknown else draft.unknown():
        cause = f"{quoted(word)} hides a card, but every card must be named, as in <7H>."
        raise PositionError(f"{cause} Only `alleys hint` and read_view do without them.", line)
    position, note = draft.position(), None
    if not (as_marked or draft.as_marked):
        check_column_marks(position, columns)
        if seems_unmarked(position):
            note = _AS_DEALT if is_opening(position) else _ALL_UP
            position = turned_as_dealt(position) if is_opening(position) else position
    notes = " ".join(filter(None, [draft.note, note]))
    return Reading(position, tuple(draft.missing()), notes or None)


def _told(reading: Reading) -> Reading:
    if reading.note:
        warnings.warn(reading.note, PositionWarning, stacklevel=3)
    return reading
