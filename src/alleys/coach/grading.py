"""How hard a deal is, by how a simple player fares at it."""

from math import log2

from alleys.coach.playouts import Playouts
from alleys.coach.policy import SIMPLE, as_rows
from alleys.rules.cards import PACK
from alleys.rules.position import Position
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.open_game import OpenGame
from alleys.solver.weights import WEIGHTS, jittered

_GAMES_PLAYED = 100
_NOISE = 4
_SEARCHES = 3
_MOST_STATES = 8192


def ease(position: Position) -> float:
    """From 0 to 1; to be compared only within one game.

    With hidden cards: how a simple player, who wavers at random, does in 100 tries, counting
    wins and, for a tenth, how far it gets. Such a player all but never wins an open game, so
    there it is how soon three short, differently minded searches find a win.
    """
    layout = Layout.of(position)
    if position.game.hides_cards:
        player = Playouts(layout, as_rows(SIMPLE), unseen=0)
        wins, progress = player.score([], 0, _GAMES_PLAYED, _NOISE)
        return 0.9 * wins / _GAMES_PLAYED + 0.05 * (1 + progress / _GAMES_PLAYED / len(PACK))
    efforts = []
    for seed in range(_SEARCHES):
        search = OpenGame(layout, jittered(WEIGHTS[position.game], seed))
        search.advance(_MOST_STATES, 2**30)
        efforts.append(min(search.states, _MOST_STATES) if search.steps() else _MOST_STATES)
    return 1 - sum(map(log2, efforts)) / _SEARCHES / log2(_MOST_STATES)
