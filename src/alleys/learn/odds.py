"""The measured odds of each game. bench/odds.py makes the file that they are read from."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from alleys.rules.games import Game

ODDS_FILE = Path(__file__).with_name("odds.json")


class Odds(NamedTuple):
    command: str
    deals: int
    won: int
    undecided: int
    low: float
    """With `high`, a 95% interval that counts undecided deals against both ends."""
    high: float

    @property
    def share(self) -> float:
        return self.won / self.deals


@cache
def odds(game: Game, player: Literal["solver", "fair"] = "solver") -> Odds:
    """How often the solver wins seeing every card, or the fair player without."""
    found = json.loads(ODDS_FILE.read_text(encoding="utf-8"))["games"][game.id][player]
    won = found["winnable" if player == "solver" else "won"]
    return Odds(
        found["command"], found["deals"], won, found.get("undecided", 0), *found["interval"]
    )
