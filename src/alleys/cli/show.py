"""`alleys games` and `alleys show`."""

import json
from typing import Annotated, cast

import typer

from alleys.cli.arguments import AsJson, Moves, Source, load
from alleys.cli.house_rules import with_house_rules
from alleys.formats.positions import Format, write_position
from alleys.formats.writing import position_as_json
from alleys.learn.overviews import OVERVIEWS
from alleys.rules.errors import AlleysError
from alleys.rules.games import GAMES, Game
from alleys.rules.record import Record

# Plain text, so that a wrong name gets one sentence rather than a page of usage.
FormatName = Annotated[
    str | None,
    typer.Option(metavar="board|solvitaire", help="Print a position file, for other programs."),
]
_STYLES = {
    r"\A.*": "bold",  # the title
    r"(?m)(?<=\n)[A-Z].*:|^[ \d]+$|<\S+>": "dim",  # captions, column numbers, face-down cards
    r"\w+[♦♥](?!>)": "red",
}


def games(as_json: AsJson = False) -> None:
    """List the games."""
    if as_json:
        print(json.dumps([{"id": game.id, "name": game.name} for game in GAMES.values()]))
        return
    for game in GAMES.values():
        print(f"{game.id:20}{game.name:20}{OVERVIEWS[game].tagline}")


@with_house_rules
def show(
    game: Game,
    source: Source,
    moves: Moves = "",
    format: FormatName = None,
    as_json: AsJson = False,
) -> None:
    """Print a position, face-down cards included.

    Example: alleys show blind-alleys 1 --moves "AD-F draw"
    """
    if format is not None and as_json:
        raise AlleysError("Choose either --format or --json.")
    record = load(game, source, moves)
    if format is not None:
        print(write_position(record.position, cast(Format, format.lower())), end="")
    elif as_json:
        print(json.dumps(position_as_json(record.position)))
    else:
        _draw(record)


def _draw(record: Record) -> None:
    """In the terminal's colours."""
    from rich.console import Console
    from rich.text import Text

    drawing = Text(str(record))
    for pattern, style in _STYLES.items():
        drawing.highlight_regex(pattern, style)
    Console().print(drawing, soft_wrap=True)
