"""What it means for a game to get somewhere."""

from itertools import pairwise
from typing import NamedTuple

from alleys.rules.position import Position


class Obstacles(NamedTuple):
    """Counts that a win brings to 0, and that moving a card never raises."""

    face_down: int
    spare: int
    """Cards in the stock, the waste or the reserve."""
    out_of_order: int
    """Face-up cards that lie on one that they could not be built on."""

    @staticmethod
    def of(position: Position) -> "Obstacles":
        game, columns = position.game, position.columns
        return Obstacles(
            sum(len(down) for down, _ in columns),
            len(position.stock) + len(position.waste) + len(position.reserve),
            sum(not game.builds_on(b, a) for _, up in columns for a, b in pairwise(up)),
        )
