"""Positions to and from text. docs/formats.md describes the formats."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

from alleys.formats.board_reading import read_board
from alleys.formats.card_names import wrong_word
from alleys.formats.decoding import MOST_BYTES, decode, is_garbled
from alleys.formats.json_reading import JSON_START, read_json
from alleys.formats.tidying import tidy
from alleys.formats.writing import write_board, write_solvitaire
from alleys.language.messages import N_, _
from alleys.rules.cards import Pile
from alleys.rules.dealing import turned_as_dealt
from alleys.rules.errors import PositionError, PositionWarning, quoted
from alleys.rules.expecting import expect
from alleys.rules.games import Game, find_game
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.soundness import faults_of_play, is_opening, seems_unmarked, shows_too_much
from alleys.rules.view import View, view_after

Format = Literal["board", "solvitaire"]
Data = str | bytes | PathLike[str]

_WRITERS = {"board": write_board, "solvitaire": write_solvitaire}
_AS_DEALT = N_(
    "No card is marked face down, so this is read as dealt: only the end cards are face up."
)
# Translators: "Face down: none" is notation, and stays in English.
_UNMARKED = N_(
    "No card is marked face down, but some may be: write each face-down card as <7H> "
    '(in Solvitaire\'s JSON, "7h"), or add "Face down: none" if there is none.'
)


class Reading(NamedTuple):
    position: Position
    stand_ins: Pile
    """The cards that lie, in no true order, where the text has `??`."""
    note: str | None
    """What was assumed, which the user must be told."""


def read_position(game: str | Game, data: Data) -> Position:
    """Read a board, JSON or a deal string, from text, bytes or a Path; at most 64 KiB.

    A PositionWarning says if an opening with no card marked face down was read as dealt.

    >>> read_position("klondike", "Foundations: C-K D-K H-K S-K" + "\\n:" * 7).is_won
    True

    Raises:
        PositionError: Naming the cause, and the line if one is at fault.
    """
    return _told(read(game, data)).position


def read_view(game: str | Game, data: Data, moves: Move | str | Iterable[Move | str] = "") -> View:
    """Read a position that may have `??` for unseen cards, and play `moves` that show none."""
    position, stand_ins, _note = _told(read(game, data, allow_unknown=True))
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
    game, text = find_game(game), decode(data)
    if "\0" in text:
        raise PositionError(_("This is not plain text: save it as UTF-8 text, CSV or JSON."))
    garbled, text = is_garbled(text), tidy(text)
    if not text.strip():
        raise PositionError(_("The position is empty: there is no text to read."))
    if "next card first):" in text:
        raise PositionError(_("This is a drawing for people: `--format board` writes a board."))
    json = JSON_START.search(text)
    try:
        draft = read_json(game, text, json.end()) if json else read_board(game, text)
    except PositionError:
        if garbled:
            raise PositionError(
                _("The cards are garbled by the file's encoding: save it as UTF-8.")
            ) from None
        raise
    for _card, _face_down, word, line in [] if allow_unknown else draft.unknown():
        cause = N_(
            "{word} hides a card, but every card must be named, as in <7H>. "
            "Only `alleys hint` and read_view do without them."
        )
        raise wrong_word(word, line, cause)
    position, note = draft.position(), None
    if seems_unmarked(position) and not (as_marked or draft.as_marked):
        if is_opening(position):
            position, note = turned_as_dealt(position), _(_AS_DEALT)
        # Programs write JSON, so it is taken at its word wherever play could have led to it.
        elif not json or shows_too_much(position):
            raise PositionError(_(_UNMARKED))
    # Advice on unseen cards rests on how they were dealt, so it is given only where they could be.
    for place, cause in faults_of_play(position) if draft.unknown() else ():
        raise PositionError(cause, draft.lines.get(place))
    return Reading(position, tuple(draft.missing()), note)


def _told(reading: Reading) -> Reading:
    if reading.note:
        warnings.warn(reading.note, PositionWarning, stacklevel=3)
    return reading
