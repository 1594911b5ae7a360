"""Telling when a game has come to a stop, from what the player can see."""

from collections import deque

from alleys.rules.cards import Card
from alleys.rules.moves import DRAW, REDEAL, CardMove
from alleys.rules.position import Position
from alleys.rules.progress import Obstacles

_MOST_POSITIONS = 300


def is_stuck(position: Position) -> bool:
    """Whether all that remains is shifting the same cards to and fro.

    True only when every position within reach was visited and none got anywhere. Where
    there are too many to visit in the time of a move, the player has the benefit of the doubt.
    """
    if position.is_won:
        return False
    tops = _waste_tops(position)
    if tops is None:
        return False
    standing = _standing(position)
    # A card brought back can help only by making a place, in the end, for a lower one in play.
    in_play = tops.union(position.reserve, *(up for _, up in position.columns))
    lowest = min((card.rank for card in in_play), default=0)
    seen, waiting = {frozenset(position.columns)}, deque([position])
    while waiting:
        current = waiting.popleft()
        if any(_has_a_place(current, card) for card in tops.union(position.reserve)):
            return False
        for move in current.legal_moves():
            if not isinstance(move, CardMove):
                continue
            if move.card not in in_play and move.card.rank <= lowest:
                continue
            after = current.play(move)
            if (layout := frozenset(after.columns)) in seen:
                continue
            if _gets_anywhere(standing, _standing(after)):
                return False
            seen.add(layout)
            waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return False
    return True


def _waste_tops(position: Position) -> set[Card] | None:
    """The cards that going round the stock brings to hand; None if turning it does more."""
    tops: set[Card] = set()
    last_pass = position.pass_number + 1
    while position.pass_number <= last_pass:
        if _draw_matters(position):
            return None
        tops.update(position.waste[-1:])
        move = DRAW if position.stock else REDEAL
        if position.why_not(move):
            break
        position = position.play(move)
    return tops


def _has_a_place(position: Position, card: Card) -> bool:
    game = position.game
    return position.foundations[card.suit] == card.rank - 1 or any(
        game.builds_on(card, up[-1]) if up else game.fills_space(card) for _, up in position.columns
    )


def _draw_matters(position: Position) -> bool:
    """Whether a draw shows new cards or uses the stock up, rather than going round again."""
    stock = position.game.stock
    if stock is None or position.why_not(DRAW):
        return False
    return stock.passes is not None or position.pass_number == 1


def _standing(position: Position) -> tuple[int, ...]:
    """Counts of which one falls when a game gets somewhere."""
    in_use = sum(bool(up) for _, up in position.columns)
    return *Obstacles.of(position), in_use, *(-rank for rank in position.foundations)


def _gets_anywhere(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    return any(now < then for then, now in zip(before, after, strict=True))
