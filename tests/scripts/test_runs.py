"""The run shortcut against a plain search for the fewest moves."""

import re
from functools import reduce
from itertools import product

from alleys import Position
from tests.scripts.test_rules import as_json
from tests.tables import cards, table

RUN = ["9C", "8C", "7C", "6C", "5C", "4C"]


def laid_out(length, spaces, under, target, host):
    """The run is in column 1, and is bound for column 2."""
    columns = [f"{under} {' '.join(RUN[:length])}", target, host, *[""] * spaces]
    return table("streets-and-alleys", *columns, *["KH"] * (8 - len(columns)))


def fewest_moves(start, run):
    def key(position):
        return position.columns[1], tuple(sorted(position.columns))

    layer, seen = [start], {key(start)}
    for count in range(100):
        if any(position.columns[1].up[-len(run) :] == run for position in layer):
            return count
        moves = ((p, move) for p in layer for move in p.legal_moves() if move.card in run)
        reached = {key(after): after for after in (p.play(move) for p, move in moves)}
        layer = [position for known, position in reached.items() if known not in seen]
        seen.update(reached)
    return None


def test_a_run_takes_the_fewest_moves_or_says_how_many_spaces_it_needs(call):
    shapes = [*product(range(2, 7), range(4), ["", "KD"], ["TD", ""], ["KS", "8D"])]
    shapes = [shape for shape in shapes if shape[2] or shape[3]]  # Else it changes nothing.
    starts = [laid_out(*shape) for shape in shapes]
    answers = call("runs.js", "moved", [[as_json(start), "9C", "2"] for start in starts])
    for shape, start, answer in zip(shapes, starts, answers, strict=True):
        length, spaces, under, target, host = shape
        run = cards(" ".join(RUN[:length]))
        if isinstance(answer, list):
            end = reduce(Position.play, answer, start)
            assert end.columns[1].up[-length:] == run
            assert end.columns[2:] == start.columns[2:]
            assert len(answer) == fewest_moves(start, run), shape
        elif host == "KS":
            needed = int(re.search(r"takes (\d) empty", answer)[1]) - (not target)
            assert spaces < needed
            assert fewest_moves(laid_out(length, needed - 1, under, target, host), run) is None
            assert fewest_moves(laid_out(length, needed, under, target, host), run)
    assert {type(answer) for answer in answers} == {list, str}
