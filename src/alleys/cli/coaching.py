"""`alleys deal`, `alleys hint` and `alleys review`."""

import json
from datetime import date
from typing import Annotated

import typer

import alleys
from alleys.cli.arguments import AsJson, GameName, Moves, Source, load
from alleys.cli.progress import progress_bar
from alleys.cli.wording import numbered_moves
from alleys.coach.summaries import review_as_json, summary
from alleys.rules.errors import AlleysError
from alleys.rules.moves import move_in_words


def deal(
    game: GameName,
    level: Annotated[str | None, typer.Option(metavar="easy|medium|hard")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's deal.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the number of a deal that can be won.

    Example: alleys deal streets-and-alleys --level easy
    """
    if daily and level:
        raise AlleysError("Choose either --daily or --level.")
    number = alleys.daily_deal(game, date.today()) if daily else alleys.winnable_deal(game, level)
    print(json.dumps({"deal": str(number)}) if as_json else number)


def hint(game: GameName, source: Source, moves: Moves = "", as_json: AsJson = False) -> None:
    """Suggest the next move, from what a player has seen.

    Example: alleys hint blind-alleys 1 --moves "AD-F draw"
    """
    found = alleys.hint(load(game, source, moves).position)
    if as_json:
        move = found.move and str(found.move)
        print(json.dumps({"move": move, "reason": found.reason, "lost": found.lost}))
    elif found.move:
        words = move_in_words(found.move)
        print(f"{words[0].upper()}{words[1:]}. {found.reason}")
    else:
        print(found.reason + " `alleys review` finds the way back." * bool(found.lost and moves))


def review(
    game: GameName,
    source: Source,
    moves: Annotated[str, typer.Option(help='The moves played, as in "7H-3 AS-F draw".')] = "",
    seconds: Annotated[float, typer.Option(help="Settle for a range after this long.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Find the move that lost a game, and the win that it threw away.

    Example: alleys review streets-and-alleys 24 --moves "AS-F 2H-3"
    """
    record = load(game, source, moves)
    with progress_bar("Reviewing", 100) as show:
        found = alleys.review(record, seconds=seconds, on_progress=lambda s: show(int(100 * s)))
    if as_json:
        print(json.dumps(review_as_json(found)))
        return
    print(summary(found))
    if found.winning_line and found.last_winnable is not None:
        print(f"\nA winning line:\n{numbered_moves(found.winning_line, found.last_winnable + 1)}")
