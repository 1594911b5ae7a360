"""A second short-sighted player, to check the levels. It has no part in grading them.

It shares no code with the first. It searches best first where that keeps a beam, has one fixed
scoring, by how deep the low cards lie, and makes its moves under the rules in Python.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from alleys.rules.cards import Pile
from alleys.rules.games import Game
from alleys.rules.moves import DRAW, REDEAL, CardMove
from alleys.rules.position import Position

SIGHT = 5
TABLES_A_LOOK = 40
PATIENCE = 10
Plan = tuple[CardMove, ...]


class Sketch(NamedTuple):
    """All that the player thinks with. No hidden card is in it."""

    columns: tuple[tuple[int, Pile], ...]
    """For each, how many cards are face down, and the rest."""
    home: tuple[int, ...]
    loose: Pile
    """The reserve, or the top of the waste."""

    @staticmethod
    def of(position: Position) -> "Sketch":
        columns = tuple((len(down), up) for down, up in position.columns)
        return Sketch(columns, position.foundations, position.reserve + position.waste[-1:])


def wins(position: Position, seed: int) -> bool:
    game, random, visited = position.game, Random(seed), set[object]()
    least, idle, draws = float("inf"), 0, 0
    while not position.is_won and idle < PATIENCE:
        sketch = Sketch.of(position)
        visited.add(_key(sketch))
        now = _work(game, sketch)
        least, idle = min(least, now), idle + 1 if now >= least else 0
        work, plan = _best_plan(game, sketch, visited, random)
        turn = DRAW if position.stock else REDEAL
        can_draw = draws <= 2 * len(position.stock + position.waste) and not position.why_not(turn)
        if work >= now and can_draw:
            position, least, draws = position.play(turn), float("inf"), draws + 1
        elif not plan:
            break
        else:
            for move in plan:
                position = position.play(move)
            if work < now:
                least, draws = float("inf") if game.has_waste else least, 0
    return position.is_won


def _best_plan(
    game: Game, start: Sketch, visited: set[object], random: Random
) -> tuple[float, Plan]:
    waiting: list[tuple[float, Plan, Sketch]] = [(0, (), start)]
    best: tuple[float, Plan] = (float("inf"), ())
    met = set(visited)
    for _ in range(TABLES_A_LOOK):
        if not waiting:
            break
        _, plan, sketch = heappop(waiting)
        for move, after in _moves(game, sketch):
            if (key := _key(after)) in met:
                continue
            met.add(key)
            found = _work(game, after) + len(plan) / 2 + random.random(), (*plan, move)
            best = min(best, found)
            shows_a_card = any(down and not up for down, up in after.columns)
            if len(plan) + 1 < SIGHT and not shows_a_card:
                heappush(waiting, (*found, after))
    return best


def _moves(game: Game, sketch: Sketch) -> Iterator[tuple[CardMove, Sketch]]:
    columns, home, _ = sketch
    space = next((i for i, column in enumerate(columns) if column == (0, ())), None)
    ends = [(i, up[-1]) for i, (_, up) in enumerate(columns) if up]
    for run, rest, left in _lifts(game, sketch):
        card = run[0]
        if len(run) == 1 and home[card.suit] + 1 == card.rank:
            higher = (*home[: card.suit], card.rank, *home[card.suit + 1 :])
            yield CardMove(card, None), Sketch(rest, higher, left)
        targets = [i for i, end in ends if end.rank == card.rank + 1 and game.builds_on(card, end)]
        if space is not None and game.fills_space(card):
            targets.append(space)
        for i in targets:
            laid = (*rest[:i], (rest[i][0], rest[i][1] + run), *rest[i + 1 :])
            yield CardMove(card, i + 1), Sketch(laid, home, left)


def _lifts(game: Game, sketch: Sketch) -> Iterator[tuple[Pile, tuple[tuple[int, Pile], ...], Pile]]:
    """What can be picked up, each with the columns and the loose cards that it leaves."""
    columns, _, loose = sketch
    for i, card in enumerate(loose):
        yield (card,), columns, loose[:i] + loose[i + 1 :]
    for i, (down, up) in enumerate(columns):
        for at in reversed(range(len(up))):
            yield up[at:], (*columns[:i], (down, up[:at]), *columns[i + 1 :]), loose
            if not (game.runs_move and at and game.builds_on(up[at], up[at - 1])):
                break


def _key(sketch: Sketch) -> object:
    return frozenset(sketch.columns), sketch.home, sketch.loose


def _work(game: Game, sketch: Sketch) -> float:
    columns, home, loose = sketch
    in_columns = sum([_column_work(column, game.runs_move) for column in columns])
    return in_columns - 10 * sum(home) + (8 if game.has_waste else -3) * len(loose)


@lru_cache(maxsize=50_000)
def _column_work(column: tuple[int, Pile], runs_move: bool) -> float:
    down, up = column
    work = 20.0 * down - 12 * bool(down and not up) + (4 if runs_move else 12) * bool(down or up)
    for depth, card in enumerate(up):
        work += sum(above.rank >= card.rank for above in up[depth + 1 :]) * (14 - card.rank) / 6
    return work
