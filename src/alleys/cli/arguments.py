"""The arguments that several commands share."""

from typing import Annotated

import typer

from alleys.rules.record import Record

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A game, such as blind-alleys; see `alleys games`.")
]
Source = Annotated[str, typer.Argument(metavar="SOURCE", help="A deal number.")]
Moves = Annotated[str, typer.Option(help='Moves to play first, as in "7H-3 AS-F draw".')]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def load(game: str, source: str, moves: str) -> Record:
    return Record.of_deal(game, source).play(moves)
