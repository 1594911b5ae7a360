"""What a survey asks of each deal."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from alleys.rules.dealing import deal
from alleys.rules.moves import write_moves
from alleys.solver.budget import Budget
from alleys.solver.solving import solve

Row = dict[str, str]


class Question(Protocol):
    columns: ClassVar[tuple[str, ...]]
    """The deal, its outcome, then any others."""
    outcomes: ClassVar[tuple[str, ...]]
    """The good one, the bad one, then any that is neither."""

    @property
    def game(self) -> str: ...

    @property
    def settings(self) -> str:
        """All that the answers depend on, in words."""

    def ask(self, number: int) -> Row:
        """The columns, and the "moves"."""


@dataclass(frozen=True)
class CanItBeWon:
    columns: ClassVar[tuple[str, ...]] = ("deal", "verdict", "states", "seconds")
    outcomes: ClassVar[tuple[str, ...]] = ("winnable", "unwinnable", "undecided")

    game: str
    budget: Budget

    @property
    def settings(self) -> str:
        limits = {"seconds": self.budget.seconds, "states": self.budget.states}
        return " ".join(["solver", *(f"{k}={limit:.15g}" for k, limit in limits.items() if limit)])

    def ask(self, number: int) -> Row:
        found = solve(deal(self.game, number), self.budget)
        return {
            "deal": str(number),
            "verdict": found.verdict,
            "states": str(found.states),
            "seconds": f"{found.seconds:.4f}",
            "moves": write_moves(found.moves),
        }
