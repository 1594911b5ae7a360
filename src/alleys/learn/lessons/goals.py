"""What a lesson or a puzzle asks for. A goal is data, so the page can tell when it is met."""

from typing import Literal, NamedTuple

from alleys.rules.cards import Card, Pile
from alleys.rules.position import Position


class Goal(NamedTuple):
    words: str
    kind: Literal["win", "send home", "uncover", "turn up", "turn up under", "empty"]
    cards: Pile = ()
    total: int = 0

    def is_met(self, start: Position, now: Position) -> bool:
        """`start` is the first position."""
        match self.kind:
            case "win":
                return now.is_won
            case "send home":
                return all(now.foundations[card.suit] >= card.rank for card in self.cards)
            case "uncover":
                return not any(self.cards[0] in up[:-1] for _, up in now.columns)
            case "turn up":
                return len(_face_down(start)) - len(_face_down(now)) >= self.total
            case "turn up under":
                [covered] = [down[-1] for down, up in start.columns if up[:1] == self.cards]
                return covered not in _face_down(now)
            case "empty":
                return not all(up for _, up in now.columns)

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"cards": [*map(str, self.cards)]}


WIN = Goal("Win the game.", "win")
EMPTY_A_COLUMN = Goal("Empty a column.", "empty")


def send_home(*names: str) -> Goal:
    cards = tuple(map(Card.parse, names))
    labels = " and the ".join(card.label for card in cards)
    return Goal(f"Send the {labels} home.", "send home", cards)


def uncover(name: str) -> Goal:
    card = Card.parse(name)
    return Goal(f"Uncover the {card.label}.", "uncover", (card,))


def turn_up(count: int) -> Goal:
    return Goal(f"Turn up {count} face-down cards.", "turn up", total=count)


def turn_up_under(name: str) -> Goal:
    card = Card.parse(name)
    return Goal(f"Turn up the card under the {card.label}.", "turn up under", (card,))


def _face_down(position: Position) -> list[Card]:
    return [card for down, _ in position.columns for card in down]
