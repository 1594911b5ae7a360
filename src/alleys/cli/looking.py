"""`alleys games` and `alleys show`."""

import json

from alleys.cli.arguments import AsJson, GameName, Moves, Source, load
from alleys.formats.layout import write_layout
from alleys.learn.taglines import TAGLINES
from alleys.rules.games import GAMES


def games(as_json: AsJson = False) -> None:
    """List the games."""
    if as_json:
        print(json.dumps([{"id": game.id, "name": game.name} for game in GAMES.values()]))
        return
    for game in GAMES.values():
        print(f"{game.id:20}{game.name:20}{TAGLINES[game.id]}")


def show(game: GameName, source: Source, moves: Moves = "", as_json: AsJson = False) -> None:
    """Print a position, face-down cards included.

    Example: alleys show blind-alleys 1 --moves "AD-F draw"
    """
    record = load(game, source, moves)
    if as_json:
        print(json.dumps(write_layout(record.position)))
    else:
        from alleys.cli.drawing import draw

        draw(record)
