"""Moves, as the command prints them for people."""

from collections.abc import Sequence
from itertools import groupby

from alleys.rules.moves import DRAW, Move, move_in_words


def numbered_moves(moves: Sequence[Move], first: int = 1) -> str:
    """One a line, but for draws in a row.

    >>> print(numbered_moves([DRAW, DRAW]))
       1. Draw 2 times
    """
    lines = []
    for move, repeats in groupby(moves):
        times = len(list(repeats))
        words = f"draw {times} times" if move is DRAW and times > 1 else move_in_words(move)
        lines.append(f"{first:4}. {words[0].upper()}{words[1:]}")
        first += times
    return "\n".join(lines)
