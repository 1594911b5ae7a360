"""`alleys solve`."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Event
from typing import Annotated

import typer

from alleys.cli.arguments import AsJson, Moves, Seconds, Source, States, budget, load
from alleys.cli.house_rules import with_house_rules
from alleys.cli.progress import status_line
from alleys.cli.wording import numbered_moves
from alleys.rules.games import Game
from alleys.solver import solving
from alleys.solver.budget import USUAL_BUDGET
from alleys.solver.verdicts import Undecided, Unwinnable, Verdict, Winnable


@with_house_rules
def solve(
    game: Game,
    source: Source,
    moves: Moves = "",
    seconds: Seconds = None,
    states: States = None,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Spend the rest of the budget on a shorter line.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Decide whether a position can be won, seeing every card.

    Gives up after 10 seconds, unless you set another limit.

    Example: alleys solve streets-and-alleys 24
    """
    limits, position = budget(seconds, states, USUAL_BUDGET), load(game, source, moves).position
    with _ctrl_c() as cancel, status_line("Solving…") if shortest else nullcontext(str) as show:
        found = solving.solve(
            position,
            limits,
            cancel=cancel,
            shortest=shortest,
            on_progress=lambda best: show(f"Won in {best} moves. Looking for fewer; Ctrl-C stops."),
        )
    print(json.dumps(_as_json(found)) if as_json else _in_words(found))
    if cancel.is_set():
        raise typer.Exit(130)


@contextmanager
def _ctrl_c() -> Iterator[Event]:
    pressed = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def _as_json(found: Verdict) -> dict[str, object]:
    return {
        "verdict": found.verdict,
        "moves": [str(move) for move in found.moves],
        "states": found.states,
        "seconds": round(found.seconds, 4),
        "is_shortest": isinstance(found, Winnable) and found.is_shortest,
        "reason": found.reason if isinstance(found, Undecided) else None,
    }


def _in_words(found: Verdict) -> str:
    effort = f"({found.states:,} states, {found.seconds:.2f} s)"
    match found:
        case Winnable(()):
            return "Winnable: the game is already won."
        case Winnable(moves, is_shortest=is_shortest):
            proof = ", which is the shortest win" if is_shortest else ""
            return f"Winnable in {len(moves)} moves{proof}. {effort}\n\n{numbered_moves(moves)}"
        case Unwinnable():
            return f"Unwinnable: no line wins. {effort}"
        case Undecided(reason):
            return f"Undecided: {reason}. {effort}"
