"""Telling when a game has come to a stop, from what the player can see."""

from collections import deque
from collections.abc import Hashable

from alleys.rules.moves import DRAW
from alleys.rules.position import Position
from alleys.rules.routine import due_cards

_MOST_POSITIONS = 80


def is_stuck(position: Position) -> bool:
    """Whether all that remains is shifting the same cards to and fro.

    True only when every position within reach was visited and none got anywhere. Where
    there are too many to visit in the time of a move, the player has the benefit of the doubt.
    """
    if position.is_won or due_cards(position) or _draw_matters(position):
        return False
    standing = _standing(position)
    seen, waiting = {_layout(position)}, deque([position])
    while waiting:
        current = waiting.popleft()
        for move in current.legal_moves():
            after = current.play(move)
            if _gets_anywhere(standing, _standing(after)) or _draw_matters(after):
                return False
            if (layout := _layout(after)) not in seen:
                seen.add(layout)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return False
    return True


def _draw_matters(position: Position) -> bool:
    """Whether a draw shows new cards or uses the stock up, rather than going round again."""
    stock = position.game.stock
    if stock is None or position.why_not(DRAW):
        return False
    return stock.passes is not None or position.pass_number == 1


def _standing(position: Position) -> tuple[int, ...]:
    """Counts that fall when a game gets somewhere: cards out of play, out of order, not home."""
    game, columns = position.game, position.columns
    return (
        sum(len(down) for down, _ in columns),
        len(position.stock) + len(position.waste) + len(position.reserve),
        sum(not game.builds_on(up[i], up[i - 1]) for _, up in columns for i in range(1, len(up))),
        sum(bool(up) for _, up in columns),
        *(-rank for rank in position.foundations),
    )


def _gets_anywhere(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    return any(now < then for then, now in zip(before, after, strict=True))


def _layout(position: Position) -> Hashable:
    return frozenset(position.columns), position.stock, position.waste
