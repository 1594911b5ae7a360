"""The coach's next goal and next move, from what a player has seen."""

from dataclasses import dataclass

from alleys.coach.advice import CutShortError, advice, line_ahead
from alleys.coach.fair_player import imagine
from alleys.coach.goals import first_goal
from alleys.coach.passing_over import why_not_the_obvious
from alleys.coach.planning import Plan
from alleys.coach.reasons import reason
from alleys.coach.words import capitalised, move_by_cards
from alleys.rules.cards import Pile
from alleys.rules.expecting import expect
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.record import MOST_MOVES, Record, position_of
from alleys.rules.routine import finishing_moves
from alleys.rules.soundness import check_position, check_view
from alleys.rules.view import View
from alleys.solver.budget import USUAL_BUDGET
from alleys.solver.solving import Cancel, check_controls


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None when there is nothing to suggest."""
    reason: str
    """The move's part in the goal, and why not an obvious move that it passes over."""
    lost: bool = False
    """Whether the cards that the player has seen prove that the game cannot be won."""
    goal: str = ""
    plan: tuple[Move, ...] = ()
    """The moves that reach the goal, `move` first. It stops where an unseen card would show."""
    cards: Pile = ()
    """Those that the goal names."""


def hint(position: Position | Record | View, *, cancel: Cancel | None = None) -> Hint:
    """Suggest a goal and a move. Equal views give equal hints, whatever lies face down.

    The hints that follow keep to the plan. Once every card is known, as it always is in an open
    game, hints alone win a winnable game.

    >>> from alleys import deal
    >>> found = hint(deal("blind-alleys", 1))
    >>> found.goal, found.plan
    ('Turn up the card under the A♦: one move.', (<AD-F>,))
    """
    expect(position, Position | Record | View, "a Position, a Record or a View")
    check_controls(USUAL_BUDGET, cancel)
    if not isinstance(position, View):
        position = position_of(position)
        check_position(position)
        return hint(View.of(position), cancel=cancel)
    check_view(position)
    view, imagined = position, imagine(position)
    check_position(imagined)
    if imagined.is_won:
        return Hint(None, "The game is won.")
    try:
        found = line_ahead(view, cancel)
    except CutShortError as cut:
        if cut.move is None:
            return Hint(None, "The coach ran out of time. Asking again may help.")
        found = Plan("undecided", (cut.move,))
    if found.moves:
        return _explained(imagined, found)
    if found.verdict == "unwinnable":
        return Hint(None, "This game cannot be won from here.", lost=True)
    if view.game.hides_cards:
        return Hint(None, "The coach sees no move that gets anywhere.")
    return Hint(None, "The solver cannot tell whether this game can be won from here.")


def _explained(position: Position, found: Plan) -> Hint:
    goal = first_goal(position, found.moves)
    why = reason(position, found.moves + found.later, goal.cards)
    why = f"{why} {why_not_the_obvious(position, found.moves)}".strip()
    return Hint(found.moves[0], why, goal=goal.sentence, plan=goal.moves, cards=goal.cards)


def hint_as_json(position: Position, found: Hint) -> dict[str, object]:
    return {
        "move": found.move and str(found.move),
        "words": found.move and capitalised(move_by_cards(position, found.move)),
        "reason": found.reason,
        "lost": found.lost,
        "goal": found.goal,
        "plan": [str(move) for move in found.plan],
        "cards": [str(card) for card in found.cards],
    }


def follow_hints(record: Record) -> Record:
    """Play on as the fair player does: by hints alone, until there are none."""
    position, moves = record.position, list[Move]()
    while len(record.moves) + len(moves) < MOST_MOVES:
        # The hints for a routine finish are its moves, so they need not be asked for one by one.
        if not (more := finishing_moves(position) or advice(View.of(position)).moves[:1]):
            break
        for move in more:
            position = position.play(move)
        moves += more
    return record.play(moves)
