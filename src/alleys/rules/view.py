"""What a player has seen of a position. Code that is given a View cannot peek."""

from dataclasses import dataclass
from typing import NamedTuple

from alleys.rules.cards import PACK, Pile
from alleys.rules.games import Game
from alleys.rules.position import Position


class SeenColumn(NamedTuple):
    """How many cards lie face down, and the face-up ones on them."""

    down: int
    up: Pile


@dataclass(frozen=True, slots=True)
class View:
    """The cards on show, and those that a player with a perfect memory saw go by."""

    game: Game
    columns: tuple[SeenColumn, ...]
    foundations: tuple[int, ...]
    stock_size: int
    remembered_stock: Pile
    """Empty during the first pass; after that, the whole stock in order."""
    waste: Pile
    reserve: Pile
    pass_number: int

    @staticmethod
    def of(position: Position) -> "View":
        """What the player of `position` knows."""
        return View(
            position.game,
            tuple(SeenColumn(len(down), up) for down, up in position.columns),
            position.foundations,
            len(position.stock),
            position.stock if position.pass_number > 1 else (),
            position.waste,
            position.reserve,
            position.pass_number,
        )

    @property
    def unseen(self) -> Pile:
        """The cards that the player has yet to meet, in the order of a new pack."""
        seen = {card for column in self.columns for card in column.up}
        seen.update(self.remembered_stock, self.waste, self.reserve)
        return tuple(c for c in PACK if c.rank > self.foundations[c.suit] and c not in seen)
