"""What a survey asks of each deal."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from alleys.coach.hints import follow_hints
from alleys.rules.dealing import deal
from alleys.rules.games import Game
from alleys.rules.moves import write_moves
from alleys.rules.record import Record
from alleys.solver.budget import Budget
from alleys.solver.solving import decide, solve

Row = dict[str, str]


class Question(Protocol):
    columns: ClassVar[tuple[str, ...]]
    """The deal, its outcome, then any others."""
    outcomes: ClassVar[tuple[str, ...]]
    """The good one, the bad one, then any that is neither."""

    @property
    def game(self) -> Game: ...

    @property
    def settings(self) -> str:
        """All that the answers depend on, in words."""

    def ask(self, number: int) -> Row:
        """The columns, and the "moves"."""


@dataclass(frozen=True)
class CanItBeWon:
    columns: ClassVar[tuple[str, ...]] = ("deal", "verdict", "states", "seconds")
    outcomes: ClassVar[tuple[str, ...]] = ("winnable", "unwinnable", "undecided")

    game: Game
    budget: Budget
    wants_moves: bool = False

    @property
    def settings(self) -> str:
        limits = {"seconds": self.budget.seconds, "states": self.budget.states}
        return " ".join(["solver", *(f"{k}={limit:.15g}" for k, limit in limits.items() if limit)])

    def ask(self, number: int) -> Row:
        found = (solve if self.wants_moves else decide)(deal(self.game, number), self.budget)
        return {
            "deal": str(number),
            "verdict": found.verdict,
            "states": str(found.states),
            "seconds": f"{found.seconds:.4f}",
            "moves": write_moves(found.moves),
        }


@dataclass(frozen=True)
class DoesTheFairPlayerWin:
    columns: ClassVar[tuple[str, ...]] = ("deal", "result")
    outcomes: ClassVar[tuple[str, ...]] = ("won", "lost")

    game: Game

    @property
    def settings(self) -> str:
        return "fair"

    def ask(self, number: int) -> Row:
        record = follow_hints(Record.of_deal(self.game, number))
        result = "won" if record.position.is_won else "lost"
        return {"deal": str(number), "result": result, "moves": write_moves(record.moves)}
