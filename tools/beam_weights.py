"""Tune the beam's weights for short lines, one weight at a time, and write beam_weights.json."""

import argparse
import json
from itertools import count, islice
from statistics import mean

from alleys import GAMES, Budget, deal
from alleys.solver.kernels.beam import Beam
from alleys.solver.kernels.layout import Layout
from alleys.solver.shortening import WEIGHTS_FILE, quick_width
from alleys.solver.solving import decide

FIRST_DEAL, DEALS = 100_001, 80
STEPS = (8, 4, 2)
# Room for a poor line, so that it can be told from none.
SLACK = 30
START = {"out": 6, "over_suit": 6, "over_lower": 6, "misplaced": 2, "blocking": 4, "king": 0}
START |= {"lower_cards": 0, "over_due": 0, "over_next": 0, "column": 10, "no_space": 0}
START |= {"face_down": 6, "spare": 20, "undrawn": 8, "waste_over_suit": 6, "last_waste": 0}
START |= {"last_pass": 18, "family": 4, "likeness": 4}

Sample = list[tuple[Layout, int]]


def sample_of(game: str) -> Sample:
    """Winnable deals, each with the length of the line that is to be bettered."""
    starts = (deal(game, number) for number in count(FIRST_DEAL))
    lines = ((start, decide(start, Budget(states=30_000)).moves) for start in starts)
    return list(islice(((Layout.of(start), len(line)) for start, line in lines if line), DEALS))


def mean_length(sample: Sample, width: int, weights: dict[str, int]) -> float:
    lengths = []
    for layout, known in sample:
        beam = Beam(layout, weights, width, known + SLACK - 52 + layout.home.bit_count())
        beam.advance(2**30)
        lengths.append(len(beam.steps()) or known + SLACK)
    # The few that so narrow a beam cannot win would drown out the rest.
    return mean(sorted(lengths)[: DEALS * 4 // 5])


def tuned(game: str) -> dict[str, int]:
    sample, weights = sample_of(game), START
    width = quick_width(GAMES[game]) // 3
    best = mean_length(sample, width, weights)
    for step in STEPS:
        for name in weights:
            for change in (step, -step):
                before = best
                while (trial := weights | {name: weights[name] + change}) and (
                    length := mean_length(sample, width, trial)
                ) < best:
                    weights, best = trial, length
                if best < before or length == best:
                    break
        print(f"{game}: {best:.1f} moves", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    for game in parser.parse_args().games:
        weights = json.loads(WEIGHTS_FILE.read_text("utf-8")) | {game: tuned(game)}
        rows = (f" {json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
        WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
