"""Teaching a game's network by self-play. It goes on from the network on file, if there is one.

The deals are shuffled in the kernel and have no numbers, so no published figure uses them.
"""

import gzip
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from alleys import Game, View, data, deal, house_rules
from alleys.coach.choose.arrangements import quick_verdict
from alleys.players import network
from alleys.rules.games import BLIND_ALLEYS, EASTHAVEN, HIDDEN_GAMES, KLONDIKE
from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Status
from tools.compiling import compiled

# It stands for all the rules that are too unlike a usual game's to share its network.
HOUSE_RULES = house_rules(KLONDIKE, passes=3)
HOUSE_RULES = replace(HOUSE_RULES, id=network.network_name(HOUSE_RULES))
TRAINED = (*HIDDEN_GAMES, HOUSE_RULES)
BATCHES, EXAMPLES_IN_A_BATCH, USES_OF_AN_EXAMPLE = 20_000, 1024, 1.5
_ENDING_STATES = 3000
_SOURCE = Path(__file__).with_name("self_play.pyx")


def rules_for(game: Game) -> list[Game]:
    """Each is as likely as another to be dealt."""
    if game is not HOUSE_RULES:
        alike = house_rules(game, aces_home=True), house_rules(game, coming_back=False)
        return [*[game] * 12, *alike]
    stocks = [*product((1, 2, 3, 4, "unlimited"), (1, 2, 3))]
    changes: list[tuple[Game, dict[str, Any]]] = [
        *((KLONDIKE, {"passes": passes, "draw": draw}) for passes, draw in stocks * 3),
        *((KLONDIKE, {"passes": passes, "draw": draw}) for passes in (1, 3) * 5 for draw in (1, 3)),
        *((BLIND_ALLEYS, {"passes": passes, "draw": draw}) for passes, draw in stocks * 2),
        *((KLONDIKE, {"passes": p, "draw": d, "spaces": "any"}) for p, d in stocks),
        *((BLIND_ALLEYS, {"passes": p, "draw": d, "spaces": "kings"}) for p, d in stocks),
        *((it, {"spaces": "none"}) for it in HIDDEN_GAMES * 2),
        *[(EASTHAVEN, {"spaces": "kings"})] * 10,
    ]
    return [
        house_rules(usual, **rules, aces_home=index % 7 == 0, coming_back=index % 11 > 0)
        for index, (usual, rules) in enumerate(changes)
    ]


def make(game: Game, batches: int = BATCHES) -> dict[str, int]:
    from tools.network_model import Learner  # Only training needs PyTorch.

    games, file = rules_for(game), data.path(game.id, "network.gz")
    layouts = [Layout.of(deal(each, 1)) for each in games]

    def is_winnable(index: int, piles: dict[str, Any]) -> bool:
        layout = replace(layouts[index], **piles)
        return quick_verdict(games[index], layout, _ENDING_STATES)[0] is Status.WON

    done = data.read(game.id, "network")["batches"] if data.exists(game.id, "network") else 0
    kernel = compiled(_SOURCE, "-O3 -march=native")
    play = kernel.SelfPlay(layouts, is_winnable, network.QUICK, seed=done)
    learner = Learner(play, EXAMPLES_IN_A_BATCH, kernel.SHAPE)
    if file.exists():
        learner.load(gzip.decompress(file.read_bytes()))
    for batch in range(batches):
        play.set_weights(learner.weights())
        play.play_until(round((batch + 12) * EXAMPLES_IN_A_BATCH / USES_OF_AN_EXAMPLE))
        learner.learn(batch / batches)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(gzip.compress(learner.weights(only_used=True), mtime=0))
    return {"batches": done + batches}


def stamp(game: Game) -> str:
    """It changes if the network is told other things than it was taught with."""
    return " ".join(f"{network.best_chance(View.of(deal(game, n))):.4f}" for n in range(1, 7))
