"""List the easy, medium and hard deals of each game, and measure how two players fare at them."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, count, islice, pairwise
from statistics import mean

from alleys import Game, Move, Position, Record, data, deal
from alleys.coach.choose.advice import follow_hints
from alleys.deals.levels import LEVELS
from alleys.players.kernels.planner import Planner
from alleys.players.plain import PlainPlayer
from alleys.rules.games import MAIN_GAMES, STREETS_AND_ALLEYS
from alleys.rules.view import View
from alleys.solver.kernels.layout import Layout
from tools.checksums import checksum
from tools.grading import PLAYERS, ShortSighted, is_of_level, short_sighted

# Beyond the numbers that new winnable deals are picked from.
FIRST_DEAL = 1_000_000_001
# Most deals are passed over after a game or two, which is what keeps the search short.
FIRST_RESULTS = {"easy": [True, True], "medium": [True], "hard": [False]}
NEW_PLAYERS = range(PLAYERS, PLAYERS + 10)
MOST_MEASURED = 100
HASTY_TABLES = 10
SHALLOW = 56


def size(game: Game) -> int:
    """Of each level."""
    return 1500 if game in MAIN_GAMES else 300


def grader(game: Game, number: int) -> ShortSighted:
    return short_sighted(Layout.of(deal(game, number)))


def is_promising(game: Game, number: int, level: str) -> bool:
    player = grader(game, number)
    return all(player.wins(seed) is won for seed, won in enumerate(FIRST_RESULTS[level]))


def of_level(game: Game, level: str, numbers: Iterable[int]) -> Iterator[int]:
    return (n for n in numbers if is_promising(game, n, level) and is_of_level(game, n, level))


def from_deal(game: Game, level: str, first: int) -> Iterator[int]:
    """The deals of a level, from this number up.

    Only one Streets and Alleys deal in 4,000 is easy. Seven in ten of those are among the fifth
    whose low cards lie least deep, so the rest are not played at all.
    """
    numbers: Iterator[int] = count(first)
    if (game, level) == (STREETS_AND_ALLEYS, "easy"):
        numbers = (n for n in numbers if _depth_of_low_cards(deal(game, n)) <= SHALLOW)
    return of_level(game, level, numbers)


def _depth_of_low_cards(position: Position) -> int:
    """The cards over each ace count three times, over each two twice, and over each three once."""
    return sum(
        depth * (4 - card.rank)
        for column in position.columns
        for depth, card in enumerate(reversed(column.up))
        if card.rank < 4
    )


def listed(game: Game, level: str) -> list[int]:
    """As the file has them now."""
    if not data.exists(game.id, "levels"):
        return []
    return list(accumulate(data.read(game.id, "levels")[level]["gaps"]))


def find(game: Game, level: str) -> list[int]:
    """The listed deals that still meet the level, and then new ones from past the last."""
    old = listed(game, level)
    new = from_deal(game, level, old[-1] + 1 if old else FIRST_DEAL)
    return list(islice(chain(of_level(game, level, old), new), size(game)))


def is_won_hastily(position: Position, seed: int) -> bool:
    """By the plain player or, in an open game, by a planner that looks at only a few tables."""
    if position.game.hides_cards:
        return PlainPlayer(position, ()).share_won(1) == 1
    weights = data.read(position.game.tuning, "planner")
    return Planner(Layout.of(position), weights, HASTY_TABLES).wins(seed)


def rates(game: Game, numbers: list[int]) -> dict[str, float]:
    """The shares won by players of the graders' kind who did not grade, and by another kind."""
    numbers = numbers[:MOST_MEASURED]
    players = [grader(game, number) for number in numbers]
    return {
        "first": round(mean(each.wins(seed) for each in players for seed in NEW_PLAYERS), 3),
        "second": round(mean(is_won_hastily(deal(game, n), seed=n) for n in numbers), 3),
    }


def make(game: Game) -> dict[str, object]:
    found = {level: find(game, level) for level in LEVELS}
    return {
        level: {"won": rates(game, numbers), "gaps": [b - a for a, b in pairwise([0, *numbers])]}
        for level, numbers in found.items()
    }


def stamp(game: Game) -> str:
    number = listed(game, "medium")[0]
    player = grader(game, number)
    results = "".join("LW"[player.wins(seed)] for seed in range(PLAYERS))
    if not game.hides_cards:
        return results
    played = follow_hints(Record.of_deal(game, number))
    return f"{results} {checksum(guesses(played))} {'LW'[played.position.is_won]}"


def guesses(record: Record) -> Iterator[Move]:
    """Its moves until every card is known. From there, any sound hints give the same result."""
    position = record.start
    for move in record.moves:
        if len(View.of(position).unseen) <= 1:
            return
        yield move
        position = position.play(move)
