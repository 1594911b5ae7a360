"""The coach's next move, from what a player has seen."""

from dataclasses import dataclass

from alleys.coach.fair_player import best_guess, imagine
from alleys.coach.last_cards import FEW_CARDS, checked_guess
from alleys.coach.planning import Plan, plan
from alleys.coach.reasons import reason
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.record import MOST_MOVES, Record
from alleys.rules.routine import finishing_moves
from alleys.rules.soundness import check_position
from alleys.rules.view import View
from alleys.solver.solving import Cancel


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None when there is nothing to suggest."""
    reason: str
    lost: bool = False
    """Whether the cards that the player has seen prove that the game cannot be won."""


def hint(position: Position | View, *, cancel: Cancel | None = None) -> Hint:
    """Suggest a move. Equal views give equal hints, whatever lies face down.

    Once every card is known, as it always is in an open game, hints alone win a winnable game.

    >>> from alleys import deal
    >>> hint(deal("blind-alleys", 1))
    Hint(move=<AD-F>, reason='Sends the A♦ safely home and turns up a face-down card.', lost=False)
    """
    if isinstance(position, Position):
        check_position(position)
        return hint(View.of(position), cancel=cancel)
    view, imagined = position, imagine(position)
    if imagined.is_won:
        return Hint(None, "The game is won.")
    verdict, moves = _advice(view, imagined, cancel)
    if moves:
        return Hint(moves[0], reason(imagined, moves))
    if verdict == "unwinnable":
        return Hint(None, "This game cannot be won from here.", lost=True)
    if view.game.hides_cards:
        return Hint(None, "The coach sees no move that gets anywhere.")
    return Hint(None, "The solver cannot tell whether this game can be won from here.")


def hint_as_json(position: Position, found: Hint) -> dict[str, object]:
    return {"move": found.move and str(found.move), "reason": found.reason, "lost": found.lost}


def follow_hints(record: Record) -> Record:
    """Play on as the fair player does: by hints alone, until there are none."""
    position, moves = record.position, list[Move]()
    while len(record.moves) + len(moves) < MOST_MOVES:
        view = View.of(position)
        # The hints for a routine finish are its moves, so they need not be asked for one by one.
        if not (more := finishing_moves(position) or _advice(view, imagine(view), None).moves[:1]):
            break
        for move in more:
            position = position.play(move)
        moves += more
    return record.play(moves)


def _advice(view: View, imagined: Position, cancel: Cancel | None) -> Plan:
    if finish := finishing_moves(imagined):
        return Plan("winnable", tuple(finish))
    if 1 < len(view.unseen) <= FEW_CARDS:
        return checked_guess(view, cancel)
    found = plan(imagined, cancel) if len(view.unseen) <= 1 else Plan("undecided")
    if found.verdict == "undecided" and view.game.hides_cards:
        return Plan("undecided", best_guess(view))
    return found
