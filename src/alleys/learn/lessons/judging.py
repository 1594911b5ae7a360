"""How a player is getting on in a lesson, and what to show them next."""

from enum import StrEnum, auto
from math import inf
from typing import NamedTuple

from alleys.learn.lessons.charts import Chart
from alleys.learn.lessons.lesson import Lesson, facts
from alleys.rules.moves import DRAW, CardMove, Move
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.rules.routine import is_safe_home

MOST_MOVES = 100


class Standing(StrEnum):
    ON_COURSE = auto()
    ASTRAY = auto()
    """The last move led no nearer, or off the chart. Play may go on."""
    LOST = auto()
    DONE = auto()


class Judgement(NamedTuple):
    standing: Standing
    words: str
    retry: int
    """How many moves to keep when trying again."""
    show_after: int
    """How many moves to keep before `show` is played: all of them, if it can be."""
    show: Move | None = None
    show_words: str = ""
    finish: tuple[Move, ...] = ()
    """The rest of a win that needs no more thought."""


def judge(lesson: Lesson, chart: Chart, moves: list[str]) -> Judgement:
    """Moves past the limit are not read, so the time that this takes is bounded.

    Raises:
        AlleysError: A move cannot be read, or breaks a rule.
    """
    start, known = chart.start, facts(chart.start.game)
    record = Record.of_position(start).play(moves[:MOST_MOVES])
    positions, played = list(record.positions()), len(record.moves)
    if any(lesson.goal.is_met(start, position) for position in positions):
        return Judgement(Standing.DONE, lesson.moral.format_map(known), played, played)

    def verdict(standing: Standing, words: str, retry: int, show_after: int) -> Judgement:
        there = positions[show_after]
        show = chart.best_move(there)
        return Judgement(standing, words, retry, show_after, show, _instruction(there, show))

    if len(moves) > MOST_MOVES:
        return verdict(Standing.LOST, f"A lesson stops after {MOST_MOVES} moves.", 0, 0)
    advice, distance = lesson.advice.format_map(known), chart.distance(record.position)
    if distance is None or distance == inf:
        kept = next(n for n in reversed(range(played)) if chart.shows_way_from(positions[n]))
        if distance is None:
            return verdict(Standing.ASTRAY, f"This is straying from the goal. {advice}", kept, kept)
        slip = _described(positions[kept], record.moves[kept])
        return verdict(Standing.LOST, f"{slip}, the goal is out of reach. {advice}", kept, kept)
    before = chart.distance(positions[-2]) if played else None
    if before is not None and distance >= before and not _is_safe(positions[-2], record.moves[-1]):
        return verdict(
            Standing.ASTRAY, f"That brings the goal no nearer. {advice}", played - 1, played
        )
    finish = tuple(chart.finish(record.position))
    words = "Now every card can go home. Play them, or press Finish." if finish else ""
    return verdict(Standing.ON_COURSE, words, played, played)._replace(finish=finish)


def _is_safe(position: Position, move: Move) -> bool:
    """Sending a safe card home is a good habit, even where the goal does not call for it."""
    return isinstance(move, CardMove) and not move.column and is_safe_home(position, move.card)


def _described(position: Position, move: Move) -> str:
    if isinstance(move, CardMove):
        return f"With the {move.card.label} {_place(position, move)}"
    if move is DRAW:
        return "After that draw" if position.game.has_waste else "After that deal"
    return "With the waste turned over now"


def _instruction(position: Position, move: Move) -> str:
    if isinstance(move, CardMove):
        return f"Put the {move.card.label} {_place(position, move)}."
    return "Tap the stock." if move is DRAW else "Tap the empty stock to turn the waste over."


def _place(position: Position, move: CardMove) -> str:
    if move.column is None:
        return "on its foundation"
    under = position.columns[move.column - 1].up
    return f"on the {under[-1].label}" if under else "in the empty column"
