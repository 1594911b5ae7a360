"""What each level means, by how forty short-sighted players fare at a deal."""

from pathlib import Path
from typing import Protocol

from alleys.coach.choose.advice import follow_hints
from alleys.deals.picking import is_quickly_won
from alleys.players.plain import PlainPlayer
from alleys.rules.games import BAKERS_DOZEN, Game
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.solver.kernels.layout import Layout
from tools.compiling import compiled

PLAYERS = 40
_PLAIN_GAMES, _NOISE = 100, 400
_SOURCE = Path(__file__).with_name("short_sighted.pyx")


class ShortSighted(Protocol):
    def wins(self, seed: int) -> bool:
        """Play from the start, as the player that this seed makes."""


def short_sighted(layout: Layout) -> ShortSighted:
    player: ShortSighted = compiled(_SOURCE).ShortSighted(layout)
    return player


def winners_wanted(game: Game, level: str) -> range:
    """The gaps between the levels keep them apart for a player unlike these.

    Easy asks for more in the games where deals that nearly all of them win are not too rare.
    """
    easy = 38 if game.hides_cards else 37 if game == BAKERS_DOZEN else 33
    return {"easy": range(easy, PLAYERS + 1), "medium": range(16, 28), "hard": range(1)}[level]


def is_of_level(game: Game, number: int, level: str) -> bool:
    """Every level can be won. With hidden cards, easy and medium can be won without peeking."""
    record, wanted = Record.of_deal(game, number), winners_wanted(game, level)
    layout = Layout.of(record.position)
    player, won = short_sighted(layout), 0
    for seed in range(PLAYERS):
        won += player.wins(seed)
        if won >= wanted.stop or won + PLAYERS - 1 - seed < wanted.start:
            return False
    if not is_quickly_won(record.position):
        return False
    if level == "hard":
        return not (game.hides_cards and _is_won_by_luck(record.position))
    return not game.hides_cards or follow_hints(record).position.is_won


def _is_won_by_luck(position: Position) -> bool:
    """Among hidden cards, a player who only wavers at random can hit on what planners all miss."""
    return PlainPlayer(position, (), noise=_NOISE).share_won(_PLAIN_GAMES) > 0
