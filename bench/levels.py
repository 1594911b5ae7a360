"""Find where easy, medium and hard meet: at the thirds of each game's winnable deals."""

import json
from itertools import count, islice
from statistics import quantiles

from alleys import GAMES, deal
from alleys.coach.grading import ease
from alleys.coach.picking import LEVEL_BOUNDS_FILE, is_quickly_won

FIRST_DEAL, DEALS = 2_000_001, 450


def main() -> None:
    bounds = {}
    for game in GAMES:
        starts = filter(is_quickly_won, (deal(game, number) for number in count(FIRST_DEAL)))
        bounds[game] = [round(end, 4) for end in quantiles(map(ease, islice(starts, DEALS)), n=3)]
        print(game, *bounds[game], flush=True)
    LEVEL_BOUNDS_FILE.write_text(json.dumps(bounds, indent=1) + "\n")


if __name__ == "__main__":
    main()
