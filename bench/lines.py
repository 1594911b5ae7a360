"""How long the solver's winning lines are: as found, after the quick pass, and with --shortest."""

import argparse
from itertools import count, islice
from statistics import median
from time import process_time

from alleys import GAMES, Budget, deal, solve
from alleys.solver.shortening import Shortening
from alleys.solver.solving import decide

BUDGET = Budget(seconds=1)


def measure(game: str, first: int, deals: int) -> None:
    starts = (deal(game, number) for number in count(first))
    lines = ((start, decide(start, BUDGET).moves) for start in starts)
    rows = []
    for start, line in islice((pair for pair in lines if pair[1]), deals):
        began, quick = process_time(), Shortening(start, line)
        quick.quickly(lambda: False)
        milliseconds = 1000 * (process_time() - began)
        best = solve(start, BUDGET, shortest=True).moves or line
        rows.append((len(line), len(quick.line), milliseconds, len(best)))
    print(
        f"{game:20}", *(f"{median(column):12.1f}" for column in zip(*rows, strict=True)), flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=50_001, help="the first deal")
    parser.add_argument("--deals", type=int, default=100, help="how many winnable ones")
    asked = parser.parse_args()
    print(f"{'Medians':20}", *(f"{name:>12}" for name in ("found", "quick", "its ms", "in 1 s")))
    for game in asked.games:
        measure(game, asked.first, asked.deals)


if __name__ == "__main__":
    main()
