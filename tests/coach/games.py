"""Games that went one way or another."""

from functools import cache
from itertools import count
from random import Random

from alleys import Budget, Record, deal, solve

QUICK = Budget(states=20_000)


def winnable(game):
    """Records of deals that the solver wins at once, each with its line."""
    for number in count(1):
        if line := quick_line(game, number):
            yield Record.of_deal(game, number), line


@cache
def quick_line(game, number):
    return solve(deal(game, number), QUICK).moves


@cache
def thrown_away(game):
    """A game that one known move lost, and the number of that move. A few more moves follow."""
    for record, line in winnable(game):
        for played, position in enumerate(record.play(line[:60]).positions()):
            for move in position.legal_moves():
                if played > 4 and solve(position.play(move), QUICK).verdict == "unwinnable":
                    return play_on(record.play([*line[:played], move]), 6), played + 1
    raise AssertionError


def play_on(record, moves):
    random = Random(0)
    for _ in range(moves):
        if legal := record.position.legal_moves():
            record = record.play([random.choice(legal)])
    return record
