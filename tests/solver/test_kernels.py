"""Every kernel, and so every pruning rule, against a search that prunes nothing."""

from collections import Counter

import pytest

from alleys import GAMES, Budget, Record, solve
from alleys.solver.kernels.easthaven import Easthaven
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.open_game import OpenGame
from alleys.solver.kernels.search import Status
from alleys.solver.kernels.suitless import Suitless
from alleys.solver.kernels.waste_game import WasteGame
from alleys.solver.lines import winning_line
from alleys.solver.weights import WEIGHTS
from tests.solver.endgames import endgame
from tests.solver.steps import step_of
from tests.tables import every_game, random_game

ENDGAMES = 2000
ONE_FOR_EACH_KERNEL = ("flower-garden", "blind-alleys", "easthaven")


def kernels(game, layout, seed):
    """The exact search, then those of easier games."""
    weights = WEIGHTS[game]
    if not game.stock:
        remembered = range(seed % 8, seed % 8 + 6) if len(game.columns) <= 8 else range(8, 9)
        easier = [Suitless(layout, weights), Suitless(layout, weights, remembered)]
        return [OpenGame(layout, weights), *easier]
    if game.stock.onto_columns:
        return [Easthaven(layout, weights)]
    easier = [WasteGame(layout, weights, seed % 5)] if game.stock.draw > 1 else []
    return [WasteGame(layout, weights), *easier]


@pytest.mark.parametrize(
    "game",
    [
        game if game in ONE_FOR_EACH_KERNEL else pytest.param(game, marks=pytest.mark.slow)
        for game in GAMES
    ],
)
def test_no_kernel_loses_a_game_that_can_be_won(plain_search, game):
    confirmed = Counter()
    for seed in range(ENDGAMES):
        position = endgame(game, seed)
        layout = Layout.of(position)
        exact, *easier = kernels(position.game, layout, seed)
        status = exact.advance(200_000, 2**30)
        if status is Status.WON:
            assert winning_line(position, layout, exact.steps()), seed
            assert all(s.advance(200_000, 2**30) is not Status.EXHAUSTED for s in easier), seed
            confirmed["won"] += 1
        elif status is Status.EXHAUSTED:
            truth = plain_search.can_win(layout, 5_000)
            assert truth is not True, seed
            confirmed["lost"] += truth is False
    assert min(confirmed["won"], confirmed["lost"]) > ENDGAMES / 5
    assert confirmed.total() > ENDGAMES * 0.85


@every_game
def test_the_plain_search_has_the_same_moves_as_the_rules(plain_search, game):
    positions = [*random_game(game, 5, 120).positions(), *(endgame(game, s) for s in range(100))]
    for position in positions:
        steps = plain_search.legal_steps(Layout.of(position))
        assert sorted(steps) == sorted(map(step_of, position.legal_moves()))


@every_game
def test_the_plain_search_finds_wins(plain_search, game):
    games = (Record.of_deal(game, number) for number in range(1, 20))
    lines = ((record, solve(record.position, Budget(states=10_000)).moves) for record in games)
    nearly_won = next(record.play(moves[:-10]) for record, moves in lines if moves)
    assert plain_search.can_win(Layout.of(nearly_won.position), 5_000) is True
