"""The coach's moves. Each depends on the View alone, so a hint asked afresh keeps to its plan."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, reduce

from alleys.coach.aiming import aim
from alleys.coach.fair_player import best_guess, imagine
from alleys.coach.last_cards import FEW_CARDS, checked_guess
from alleys.coach.planning import Plan, ground, plan
from alleys.coach.spots import Spot, goes_home, shows_a_card, target_of
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.routine import finishing_moves
from alleys.rules.view import View
from alleys.solver.solving import Cancel


class CutShortError(Exception):
    """The search was cancelled. `move` is one that cannot be undone, so cannot go in circles."""

    def __init__(self, move: Move | None) -> None:
        self.move = move


def line_ahead(view: View, cancel: Cancel | None = None) -> Plan:
    """What the hints would play, up to a card home, a new card in sight, or a fresh draw."""
    position = imagine(view)
    found = advice(view, cancel)
    if not found.moves or finishing_moves(position):
        return found
    line, last = list[Move](), found
    # If time runs out, the moves so far stand, and the next hint goes on from them.
    with suppress(CutShortError):
        for last in _steps(position, found, cancel):
            line.append(last.moves[0])
    end = reduce(Position.play, line[:-1], position)
    if shows_a_card(end, line[-1]):
        return Plan(found.verdict, tuple(line))
    later = tuple(finishing_moves(end.play(line[-1]))) or last.moves[1:] + last.later
    return Plan(found.verdict, tuple(line), later)


def _steps(position: Position, found: Plan, cancel: Cancel | None) -> Iterator[Plan]:
    while found.moves:
        yield found
        move, after = found.moves[0], position.play(found.moves[0])
        if goes_home(move) or shows_a_card(position, move) or finishing_moves(after):
            return
        then = advice(View.of(after), cancel)
        if then.moves and _is_a_break(position, found, then.moves[0]):
            return
        position, found = after, then


def _is_a_break(position: Position, found: Plan, following: Move) -> bool:
    """Whether the move that follows the first of `found` belongs to another goal."""
    move = found.moves[0]
    if position.game.hides_cards:
        return isinstance(move, CardMove) and not isinstance(following, CardMove)
    # A card that is uncovered only to be built on is no goal in itself.
    place = target_of(position.play(move), following)
    return len(found.moves) == 1 and place not in Spot.left_by(position, move).beneath


def advice(view: View, cancel: Cancel | None = None) -> Plan:
    """Its first move is the hint. A card that would move twice running goes straight there."""
    start = imagine(view)
    found = _considered(_Question(view, cancel))
    with suppress(CutShortError):
        while found.moves and isinstance(move := found.moves[0], CardMove):
            if shows_a_card(start, move):
                break
            then = _considered(_Question(View.of(start.play(move)), cancel))
            again = then.moves[0] if then.moves else None
            if not isinstance(again, CardMove) or again.card != move.card or start.why_not(again):
                break
            found = then
    return found


@dataclass(frozen=True)
class _Question:
    view: View
    cancel: Cancel | None = field(compare=False)


@lru_cache(maxsize=256)
def _considered(question: _Question) -> Plan:
    view, cancel, position = question.view, question.cancel, imagine(question.view)
    found = _search(view, position, cancel)
    if cancel and cancel.is_set():
        raise CutShortError(next((m for m in found.moves[:1] if _is_final(position, m)), None))
    return found


def _is_final(position: Position, move: Move) -> bool:
    return shows_a_card(position, move) or ground(position.play(move)) != ground(position)


def _search(view: View, position: Position, cancel: Cancel | None) -> Plan:
    if finish := finishing_moves(position):
        return Plan("winnable", tuple(finish))
    if not view.game.hides_cards:
        return aim(position, cancel)
    if 1 < len(view.unseen) <= FEW_CARDS:
        return checked_guess(view, cancel)
    found = plan(position, cancel) if len(view.unseen) <= 1 else Plan("undecided")
    return Plan("undecided", best_guess(view)) if found.verdict == "undecided" else found
