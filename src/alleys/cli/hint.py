"""`alleys hint`."""

import json

import alleys
from alleys.cli.arguments import AsJson, Moves, Source, load
from alleys.cli.house_rules import with_house_rules
from alleys.coach.hints import hint_as_json
from alleys.coach.words import capitalised, move_by_cards
from alleys.rules.games import Game


@with_house_rules
def hint(game: Game, source: Source, moves: Moves = "", as_json: AsJson = False) -> None:
    """Suggest the next goal and the next move, from what a player has seen.

    Example: alleys hint blind-alleys 1 --moves "AD-F draw"
    """
    position = load(game, source, moves).position
    found = alleys.hint(position)
    if as_json:
        print(json.dumps(hint_as_json(position, found)))
    elif found.move:
        print(found.goal)
        for number, move in enumerate(found.plan, start=1):
            why = f" {found.reason}" * (number == 1)
            print(f"{number:4}. {capitalised(move_by_cards(position, move))}.{why}")
            position = position.play(move)
    else:
        print(found.reason + " `alleys review` finds the way back." * bool(found.lost and moves))
