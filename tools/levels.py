"""Find where easy, medium and hard meet: at the thirds of each game's winnable deals."""

import json
from collections.abc import Iterator
from itertools import count, islice
from statistics import quantiles

from alleys import GAMES, Game, deal
from alleys.coach.grading import ease
from alleys.coach.picking import LEVEL_BOUNDS_FILE, is_quickly_won
from tools.stamps import stamp

FIRST_DEAL, DEALS = 2_000_001, 450


def eases(game: str, deals: int) -> Iterator[float]:
    starts = filter(is_quickly_won, (deal(game, number) for number in count(FIRST_DEAL)))
    return map(ease, islice(starts, deals))


def sample(game: Game) -> str:
    return " ".join(f"{how_easy:.4f}" for how_easy in eases(game.id, 6))


def main() -> None:
    bounds = {}
    for game in GAMES:
        bounds[game] = [round(end, 4) for end in quantiles(eases(game, DEALS), n=3)]
        print(game, *bounds[game], flush=True)
    LEVEL_BOUNDS_FILE.write_text(json.dumps(bounds, indent=1) + "\n")
    for game in GAMES:
        stamp("levels", game, sample(GAMES[game]))


if __name__ == "__main__":
    main()
