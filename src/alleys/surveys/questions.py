"""What a survey asks of each deal."""

from dataclasses import dataclass, replace
from time import perf_counter
from typing import ClassVar, Self

from alleys.rules.dealing import deal
from alleys.rules.errors import AlleysError, quoted
from alleys.rules.games import Game
from alleys.rules.moves import write_moves
from alleys.rules.record import Record
from alleys.solver.budget import Budget
from alleys.solver.solving import decide, solve

Row = dict[str, int | float | str]
Answers = tuple[list[Row], float]
"""The rows of a batch of deals, and the seconds that they took."""

SURVEY_BUDGET = Budget(seconds=2)
FAIR_PLAYER = "e66a38"
"""The version of the hints: a checksum of some games by them, which a test keeps true."""


@dataclass(frozen=True)
class CanItBeWon:
    columns: ClassVar[tuple[str, ...]] = ("deal", "verdict", "states", "seconds")
    """The deal, its outcome, then any others. A row has its "moves" too."""
    outcomes: ClassVar[tuple[str, ...]] = ("winnable", "unwinnable", "undecided")
    """The good one, the bad one, then any that is neither."""

    game: Game
    budget: Budget
    wants_moves: bool = False

    @property
    def stamp(self) -> str:
        """The version of its rows' format, and all that the answers depend on."""
        limits = {"seconds": self.budget.seconds, "states": self.budget.states}
        settings = (f"{name}={limit:.15g}" for name, limit in limits.items() if limit)
        return " ".join([f"v1 {self.game.id} solver", *settings])

    def ask(self, number: int) -> Row:
        found = (solve if self.wants_moves else decide)(deal(self.game, number), self.budget)
        return {
            "deal": number,
            "verdict": found.verdict,
            "states": found.states,
            "seconds": found.seconds,
            "moves": write_moves(found.moves if self.wants_moves else ()),
        }

    def within(self, memory: int) -> Self:
        """The same question for a worker with only so many bytes to spare."""
        limit = min(memory, self.budget.memory or memory)
        return replace(self, budget=replace(self.budget, memory=limit))


@dataclass(frozen=True)
class DoesTheFairPlayerWin:
    columns: ClassVar[tuple[str, ...]] = ("deal", "result")
    outcomes: ClassVar[tuple[str, ...]] = ("won", "lost")

    game: Game

    @property
    def stamp(self) -> str:
        return f"v2 {self.game.id} fair player={FAIR_PLAYER}"

    def ask(self, number: int) -> Row:
        from alleys.coach.choose.advice import follow_hints

        record = follow_hints(Record.of_deal(self.game, number))
        result = "won" if record.position.is_won else "lost"
        return {"deal": number, "result": result, "moves": write_moves(record.moves)}

    def within(self, memory: int) -> Self:
        """Its effort is fixed: with less memory it would be another player."""
        return self


Question = CanItBeWon | DoesTheFairPlayerWin


def question_for(player: str, game: Game, budget: Budget, keep_moves: bool) -> Question:
    match player.lower():
        case "solver":
            return CanItBeWon(game, budget, keep_moves)
        case "fair":
            return DoesTheFairPlayerWin(game)
    raise AlleysError(f"There is no player called {quoted(player)}: choose solver or fair.")


def ask_each(question: Question, deals: list[int]) -> Answers:
    began = perf_counter()
    return [question.ask(number) for number in deals], perf_counter() - began
