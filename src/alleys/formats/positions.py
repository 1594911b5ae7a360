"""Positions to and from text. docs/formats.md describes the formats."""

from typing import Literal

from alleys.formats.board_reading import read_board
from alleys.formats.decoding import decode
from alleys.formats.json_reading import read_json
from alleys.formats.json_text import holds_json
from alleys.formats.tidying import tidy
from alleys.formats.writing import write_board, write_solvitaire
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game, find_game
from alleys.rules.position import Position

Format = Literal["board", "solvitaire"]

_WRITERS = {"board": write_board, "solvitaire": write_solvitaire}


def read_position(game: str | Game, data: str | bytes) -> Position:
    """Read a board or a JSON position, as typed, pasted or saved; at most 64 KiB.

    >>> won = read_position("klondike", "Foundations: C-K D-K H-K S-K" + "\\n:" * 7)
    >>> won.is_won
    True

    Raises:
        PositionError: Naming the cause, and the line if one is at fault.
    """
    game = find_game(game)
    text = tidy(decode(data))
    if not text.strip():
        raise PositionError("The position is empty: there is no text to read.")
    read = read_json if holds_json(text) else read_board
    return read(game, text).position()


def write_position(position: Position, format: Format = "board") -> str:
    """Write a position, face-down cards included, so that it reads back the same.

    Raises:
        PositionError: The format is unknown, or cannot say all of this position.
    """
    if format not in _WRITERS:
        raise PositionError(f"{quoted(format)} is not a format: use {' or '.join(_WRITERS)}.")
    return _WRITERS[format](position)
