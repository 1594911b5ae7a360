"""What a lesson asks for. Words and test are made together, so they cannot disagree."""

from collections.abc import Callable
from typing import NamedTuple

from alleys.rules.cards import Card
from alleys.rules.position import Position


class Goal(NamedTuple):
    words: str
    is_met: Callable[[Position, Position], bool]
    """Given the lesson's first position and the present one."""


WIN = Goal("Win the game.", lambda _, now: now.is_won)


def send_home(*names: str) -> Goal:
    cards = [Card.parse(name) for name in names]
    return Goal(
        f"Send the {' and the '.join(card.label for card in cards)} home.",
        lambda _, now: all(now.foundations[card.suit] >= card.rank for card in cards),
    )


def uncover(name: str) -> Goal:
    card = Card.parse(name)
    return Goal(
        f"Uncover the {card.label}.",
        lambda _, now: not any(card in up[:-1] for _, up in now.columns),
    )


def turn_up(count: int) -> Goal:
    def hidden(position: Position) -> int:
        return sum(len(down) for down, _ in position.columns)

    return Goal(
        f"Turn up {count} face-down cards.", lambda start, now: hidden(start) - hidden(now) >= count
    )


def turn_up_under(name: str) -> Goal:
    card = Card.parse(name)

    def is_met(start: Position, now: Position) -> bool:
        [covered] = [down[-1] for down, up in start.columns if up[:1] == (card,)]
        return not any(covered in down for down, _ in now.columns)

    return Goal(f"Turn up the card under the {card.label}.", is_met)
