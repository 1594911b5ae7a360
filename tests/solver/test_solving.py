import csv
from dataclasses import replace
from threading import Event, Thread

import pytest

from alleys import (
    GAMES,
    AlleysError,
    Budget,
    Column,
    PositionError,
    Record,
    Undecided,
    Unwinnable,
    Winnable,
    deal,
    solve,
)
from alleys.solver.kernels.detours import shorten
from alleys.solver.kernels.layout import Layout, step_of
from alleys.solver.lines import winning_line
from alleys.solver.solving import decide
from tests.tables import DATA, every_game, random_game

HARD = deal("pas-seul", 6)  # Still open after five million states.


@pytest.mark.slow
@every_game
def test_no_verdict_contradicts_another_solver(game):
    with (DATA / f"verdicts/{game}.csv").open() as file:
        theirs = {row["deal"]: row["verdict"] for row in csv.DictReader(file)}
    ours = {n: decide(deal(game, n), Budget(states=100_000)).verdict for n in theirs}
    assert [n for n in ours if {ours[n], theirs[n]} == {"winnable", "unwinnable"}] == []
    assert list(ours.values()).count("undecided") < len(ours) / 4


@pytest.mark.parametrize(
    ("game", "number"), [("streets-and-alleys", 923), ("beleaguered-castle", 67)]
)
def test_deals_that_unsound_shortcuts_lose_are_won(game, number):
    assert isinstance(solve(deal(game, number), Budget(states=5_000_000)), Winnable)


def test_a_loss_that_hangs_on_the_suits_of_moved_cards_is_proved():
    assert isinstance(
        solve(deal("streets-and-alleys", 22051), Budget(states=4_000_000)), Unwinnable
    )


@every_game
def test_a_game_in_the_middle_of_a_win_is_winnable(game):
    records = (random_game(game, number, 6) for number in range(1, 30))
    found = ((record, solve(record.position, Budget(states=20_000))) for record in records)
    record, line = next((record, verdict.moves) for record, verdict in found if verdict.moves)
    for played in [*range(0, len(line), 13), len(line)]:
        middle = record.play(line[:played])
        assert middle.play(solve(middle.position, Budget(states=2_000_000)).moves).position.is_won


def test_a_budget_in_states_gives_the_same_answer_everywhere():
    # These change with the search or its weights, but must not with the machine.
    found = [decide(deal(game, 24), Budget(states=50_000)) for game in GAMES]
    assert [(verdict.states, len(verdict.moves)) for verdict in found] == [
        (20908, 119),
        (490, 138),
        (2549, 102),
        (1237, 73),
        (29663, 103),
        (50032, 0),
        (535, 97),
        (369, 233),
        (968, 155),
    ]


@pytest.mark.parametrize(
    ("budget", "reason"),
    [
        (Budget(states=1000), "out of states"),
        (Budget(seconds=0.01), "out of time"),
        (Budget(memory=1_000_000), "out of memory"),
        (Budget(memory=1), "out of memory"),
    ],
)
def test_giving_up_is_undecided_and_says_why(budget, reason):
    verdict = solve(HARD, budget)
    assert isinstance(verdict, Undecided)
    assert verdict.reason == reason


def test_another_thread_can_cancel_a_search():
    cancel, found = Event(), []
    thread = Thread(target=lambda: found.append(solve(HARD, Budget(), cancel=cancel)))
    thread.start()
    cancel.set()
    thread.join()
    assert found[0].reason == "cancelled"


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"states": -1}, {"seconds": float("nan")}])
def test_a_budget_must_allow_something(limit):
    with pytest.raises(AlleysError, match="must be above 0"):
        Budget(**limit)


@pytest.mark.parametrize(
    "change",
    [
        {"columns": ()},
        {"columns": (Column(),) * 6},
        {"stock": HARD.stock * 2},
        {"foundations": (99, 0, 0, 0)},
        {"pass_number": 2},
        {"game": replace(HARD.game, runs_move=False)},
    ],
)
def test_an_unsound_position_never_reaches_a_kernel(change):
    with pytest.raises(PositionError):
        solve(replace(HARD, **change))


@pytest.mark.parametrize("steps", [[], [(51, 53)]])
def test_a_line_that_does_not_win_is_never_returned(steps):
    start = deal("streets-and-alleys", 24)
    with pytest.raises(RuntimeError):
        winning_line(start, Layout.of(start), steps)


def test_a_detour_is_cut_from_a_line():
    record = Record.of_deal("bakers-dozen", 2)
    line = solve(record.position).moves
    for played, position in enumerate(record.play(line).positions()):
        for away in position.legal_moves():
            after = position.play(away)
            if back := [m for m in after.legal_moves() if after.play(m) == position]:
                longer = [*line[:played], away, back[0], *line[played:]]
                assert len(shorten(Layout.of(record.start), [*map(step_of, longer)])) <= len(line)
                return
    pytest.fail("No move could be taken back")


@pytest.mark.parametrize(
    ("game", "number", "verdict", "states"),
    [
        pytest.param("flower-garden", 700443, "unwinnable", 250_000, id="a pooled reserve"),
        pytest.param("flower-garden", 700052, "unwinnable", 700_000, id="one rank remembered"),
        pytest.param("flower-garden", 701463, "winnable", 200_000, id="a network"),
        pytest.param("streets-and-alleys", 700549, "winnable", 1_500_000, id="a wide search"),
        pytest.param("pas-seul", 700346, "unwinnable", 1_500_000, id="a whole sweep"),
        pytest.param("klondike-draw-3", 700054, "winnable", 500_000, id="a narrow sweep"),
    ],
)
def test_each_stage_settles_a_deal_that_takes_millions_without_it(game, number, verdict, states):
    assert decide(deal(game, number), Budget(states=states)).verdict == verdict
