"""The rules that each kernel is sound for. Any other game is refused, never misjudged.

Every kernel takes any rule on spaces, and foundations that start anywhere.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from alleys.rules.errors import PositionError
from alleys.rules.variants import MOST_DRAWN, MOST_PASSES

if TYPE_CHECKING:
    from alleys.solver.kernels.layout import Layout

Conditions = Mapping[str, Callable[["Layout"], bool]]

TABLE: Conditions = {
    "at most 13 columns": lambda it: len(it.columns) <= 13,
    "at most 34 cards in stock and waste": lambda it: len(it.stock) + len(it.waste) <= 34,
    "at most 16 cards in a reserve": lambda it: len(it.reserve) <= 16,
    f"draws of at most {MOST_DRAWN} cards": lambda it: it.draw <= MOST_DRAWN,
    f"at most {MOST_PASSES} passes, or no limit": lambda it: it.passes <= MOST_PASSES,
}

# A run is told by its first card and its length, and safe cards go by the lowest foundation.
OPEN_GAME: Conditions = {
    "no stock, if it builds on any suit": lambda it: not it.stock + it.waste,
    "building on any suit, if there is no stock": lambda it: not it.alternates,
    "single cards, if there is no stock": lambda it: not it.runs_move,
    "no face-down cards, if there is no stock": lambda it: not any(it.down),
    "no coming back, if there is no stock": lambda it: not it.cards_come_back,
}

# That twins are alike to build on, and which cards are safe, rest on these.
ALTERNATING: Conditions = {
    "alternating colours, if there is a stock": lambda it: it.alternates,
    "runs that move whole, if there is a stock": lambda it: it.runs_move,
    "no reserve, if there is a stock": lambda it: not it.reserve,
}

WASTE_GAME: Conditions = {
    **ALTERNATING,
    "a stock that is turned onto a waste": lambda it: not it.onto_columns,
}

# The card last played must tell which cards are in reach, whatever came before.
SWEEP: Conditions = {
    **WASTE_GAME,
    "a stock on its last pass, or with no limit": lambda it: it.passes in (0, it.pass_number),
}

DEALT_ALONG: Conditions = {
    **ALTERNATING,
    "a stock that is dealt along the columns": lambda it: it.onto_columns,
    "seven columns, if the stock is dealt along them": lambda it: len(it.columns) == 7,
    "one pass, if the stock is dealt along the columns": lambda it: it.passes == 1,
}


def require(conditions: Conditions, layout: "Layout") -> None:
    for need, holds in conditions.items():
        if not holds(layout):
            raise PositionError(f"The solver cannot take these rules. It needs {need}.")
