"""`alleys.survey`: rows for a program, worked out in its own process."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from alleys.rules.dealing import deal_number
from alleys.rules.errors import AlleysError
from alleys.rules.games import Game, find_game
from alleys.solver.budget import Budget
from alleys.surveys.deals import Deals
from alleys.surveys.own_player import Player, play_deal
from alleys.surveys.questions import SURVEY_BUDGET, CanItBeWon, question_for


def survey(
    game: str | Game,
    deals: Iterable[int | str] | str,
    *,
    player: str | Player = "solver",
    budget: Budget | None = None,
    keep_moves: bool = False,
) -> Iterator[dict[str, Any]]:
    """Yield a row for each deal, in the order given. A deal is worked on when its row is wanted.

    The "solver" has `budget` for each deal, or 2 seconds, and its rows hold `deal`, `verdict`,
    `states` and `seconds`. The "fair" player's hold `deal` and `result`: "won" or "lost".
    `keep_moves` adds `moves`, separated by spaces.

    `player` may also be a function from a View to a move, or to None to give up. If it is still
    playing after 10,000 moves, the result is "unfinished".

    >>> [row["verdict"] for row in survey("streets-and-alleys", [1, 24])]
    ['unwinnable', 'winnable']

    Raises:
        IllegalMoveError: Your player broke a rule. The message names the deal and the move.
    """
    game = find_game(game)
    if not (isinstance(player, str) or callable(player)):
        raise TypeError(f'A player is "solver", "fair" or a function, not {type(player).__name__}.')
    if not isinstance(budget, Budget | None):
        raise TypeError(f"Expected a budget such as Budget(seconds=2), not {budget!r}.")
    if not isinstance(deals, Iterable):
        raise TypeError(f"Expected deals such as range(1, 101) or [24], not {deals!r}.")
    question = None
    if isinstance(player, str):
        question = question_for(player, game, budget or SURVEY_BUDGET, keep_moves)
        ask = question.ask
    else:
        ask = partial(play_deal, player, game)
    if budget and not isinstance(question, CanItBeWon):
        raise AlleysError("Only the solver takes a budget.")
    numbers = Deals.parse(deals) if isinstance(deals, str) else deals
    rows = (ask(deal_number(n)) for n in numbers)
    return ({key: row[key] for key in row if keep_moves or key != "moves"} for row in rows)
