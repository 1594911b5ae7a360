"""Every kernel, and so every pruning rule, against a search that prunes nothing."""

from collections import Counter

import pytest

from alleys import GAMES, Budget, PositionError, Record, deal, read_position, solve
from alleys.solver.kernels.easthaven import Easthaven
from alleys.solver.kernels.headcount import Headcount
from alleys.solver.kernels.layout import Layout, step_of
from alleys.solver.kernels.learned_game import LearnedGame
from alleys.solver.kernels.open_game import OpenGame
from alleys.solver.kernels.search import Status
from alleys.solver.kernels.suitless import Suitless
from alleys.solver.kernels.sweep import Sweep
from alleys.solver.kernels.waste_game import WasteGame
from alleys.solver.lines import winning_line
from alleys.solver.weights import WEIGHTS, ranking
from tests.solver.endgames import endgame
from tests.tables import every_game, random_game
from tools import ROOT
from tools.mutants import BREAKS

CLOSE_CALLS = ROOT / "tests" / "data" / "pruning"
ENDGAMES = 2000
ONE_FOR_EACH_KERNEL = ("flower-garden", "blind-alleys", "easthaven")


def kernels(game, layout, seed, weights=None):
    """The exact searches, and those of easier games."""
    weights = weights or WEIGHTS[GAMES[game.tuning]]
    if not game.stock:
        is_narrow = len(layout.columns) + bool(layout.reserve) <= 8
        few = range(0) if layout.reserve else range(8, 9)  # A wide table has room for no more.
        remembered = range(seed % 8, seed % 8 + 6) if is_narrow else few
        exact = [OpenGame(layout, weights), LearnedGame(layout, weights, ranking(game))]
        easier = [Suitless(layout, weights), Suitless(layout, weights, remembered)]
        if layout.reserve:
            exact.append(OpenGame(layout, weights, pools=False))
        elif not layout.fillers:
            easier.append(Headcount(layout, seed))
        return exact, easier
    if not game.has_waste:
        return [Easthaven(layout, weights)], []
    sweeps = [Sweep(layout, weights)] if layout.passes in (0, layout.pass_number) else []
    return [WasteGame(layout, weights), *sweeps], [WasteGame(layout, weights, seed % 5)]


def check(plain_search, position, seed, weights=None):
    """Returns "won" or "lost" if that is confirmed. tools/mutants.py looks for the message."""
    layout, missed = Layout.of(position), f"a win is missed in endgame {seed}"
    exact, easier = kernels(position.game, layout, seed, weights)
    statuses = [search.advance(200_000, 2**30) for search in exact]
    if Status.WON in statuses:
        assert Status.EXHAUSTED not in statuses, missed
        assert all(s.advance(200_000, 2**30) is not Status.EXHAUSTED for s in easier), missed
        for search, status in zip(exact, statuses, strict=True):
            assert status is not Status.WON or winning_line(position, layout, search.steps()), seed
        return "won"
    truth = plain_search.can_win(layout, 5_000) if Status.EXHAUSTED in statuses else None
    assert truth is not True, missed
    return "lost" if truth is False else None


@pytest.mark.parametrize(
    "game",
    [
        game if game in ONE_FOR_EACH_KERNEL else pytest.param(game, marks=pytest.mark.slow)
        for game in GAMES
    ],
)
def test_no_kernel_loses_a_game_that_can_be_won(plain_search, game):
    confirmed = Counter(check(plain_search, endgame(game, s), s) for s in range(ENDGAMES))
    assert min(confirmed["won"], confirmed["lost"]) > ENDGAMES / 5
    assert confirmed["won"] + confirmed["lost"] > ENDGAMES * 0.85


@pytest.mark.slow
@pytest.mark.parametrize("game", ["blind-alleys", "pas-seul", "klondike-draw-3"])
def test_no_kernel_loses_a_game_with_a_long_stock(plain_search, game):
    """Only a long waste can choke a game, which `choking.pxd` looks for."""
    confirmed = Counter(check(plain_search, endgame(game, s, (12, 24)), s) for s in range(600))
    assert min(confirmed["won"], confirmed["lost"]) > 10


@pytest.mark.slow
def test_no_kernel_loses_a_game_with_a_large_reserve(plain_search):
    """Only two cards of one rank can be pooled."""
    positions = (endgame("flower-garden", seed, reserve=(6, 12)) for seed in range(600))
    confirmed = Counter(check(plain_search, each, seed) for seed, each in enumerate(positions))
    assert min(confirmed["won"], confirmed["lost"]) > 10


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pas-seul", "klondike-draw-3"])
def test_a_sweep_agrees_with_the_best_first_search_on_whole_deals(game):
    found = Counter()
    for number in range(1, 41):
        layout, weights = Layout.of(deal(game, number)), WEIGHTS[GAMES[game]]
        searches = WasteGame(layout, weights), Sweep(layout, weights), Sweep(layout, weights, 5)
        first, *sweeps = (search.advance(100_000, 2**30) for search in searches)
        assert not {Status.WON, Status.EXHAUSTED} <= {first, *sweeps}, number
        found.update((first, status) for status in sweeps)
    assert found[Status.WON, Status.WON] > 10
    assert found[Status.EXHAUSTED, Status.EXHAUSTED] > 2
    assert found[Status.WON, Status.GAVE_UP] > 2


def test_a_sweep_keeps_within_its_memory():
    sweep = Sweep(Layout.of(deal("pas-seul", 1)), WEIGHTS[GAMES["pas-seul"]])
    assert sweep.advance(10**6, 500_000) is Status.FULL
    assert 250_000 < sweep.memory <= 500_000


def test_a_sweep_refuses_a_stock_with_passes_to_come():
    with pytest.raises(PositionError, match="on its last pass"):
        Sweep(Layout.of(deal("blind-alleys", 1)), WEIGHTS[GAMES["blind-alleys"]])


@pytest.mark.parametrize("broken", BREAKS, ids=lambda broken: broken.rule)
def test_no_rule_prunes_a_win_that_it_comes_close_to(plain_search, broken):
    """Random endgames seldom hang on one rule. Each of these does, as `make mutants` shows."""
    position = read_position(broken.game, (CLOSE_CALLS / f"{broken.rule}.board").read_bytes())
    for seed in range(8):
        assert check(plain_search, position, seed) == "won", "a win is missed"
    # Good weights nearly always reach a state first by its earliest place in the stock.
    if position.game.has_waste:
        aimless = dict.fromkeys(WEIGHTS[GAMES[position.game.tuning]], 0)
        assert check(plain_search, position, 0, aimless) == "won", "a win is missed"


@pytest.mark.parametrize("broken", BREAKS, ids=lambda broken: broken.rule)
def test_each_break_still_has_its_rule_to_break(broken):
    assert (ROOT / "src" / broken.source).read_text("utf-8").count(broken.right) == 1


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
