"""What a file says, before it is known to be a position. Every reader fills one in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from alleys.formats.card_names import Mention
from alleys.rules.cards import ACE, PACK, Card, Pile, Suit, foundation_cards
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game
from alleys.rules.position import Column, Position
from alleys.rules.soundness import faults, miscount

LOOSE_PILES = ("stock", "waste", "reserve")


@dataclass
class Draft:
    """Piles are in the order of a Position's."""

    game: Game
    columns: list[list[Mention]] = field(default_factory=list)
    piles: dict[str, list[Mention]] = field(default_factory=dict)
    """The loose piles, and under "foundations" each suit's top card or all of its cards."""
    pass_number: int = 1
    lines: dict[str | int, int] = field(default_factory=dict)
    """The line of each pile, by its name or column number, and that of the "pass"."""

    def set_pass(self, word: str, line: int) -> None:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise PositionError(f"{quoted(word)} is not the number of a pass, such as 2.", line)
        self.pass_number = int(word)

    def missing(self) -> list[Card]:
        """The cards that no pile has."""
        placed = {*self._home(), *(each.card for each in self._in_play())}
        return [card for card in PACK if card not in placed]

    def position(self) -> Position:
        """The position, once every card is accounted for and the rules allow it."""
        self._check_pack()
        position = Position(
            self.game,
            tuple(_column(mentions) for mentions in self.columns),
            self._foundations(),
            stock=self._loose("stock"),
            waste=self._loose("waste"),
            reserve=self._loose("reserve"),
            pass_number=self.pass_number,
        )
        for place, cause in faults(position):
            raise PositionError(cause, self.lines.get(place))
        return position

    def _loose(self, name: str) -> Pile:
        mentions = self.piles.get(name, [])
        for each in mentions:
            if each.face_down and name != "stock":
                cause = f"{quoted(each.word)} is face down, but the {name} lies face up."
                raise PositionError(cause, each.line)
        return _cards(mentions)

    def _in_play(self) -> Iterator[Mention]:
        return chain(*self.columns, *(self.piles.get(name, []) for name in LOOSE_PILES))

    def _foundations(self) -> tuple[int, ...]:
        if "foundations" not in self.piles:
            aces_out = any(each.card.rank == ACE for each in self._in_play())
            return (int(self.game.aces_start_home and not aces_out),) * len(Suit)
        home = self.piles["foundations"]
        return tuple(_top_rank([each for each in home if each.card.suit is suit]) for suit in Suit)

    def _home(self) -> list[Card]:
        tops = zip(Suit, self._foundations(), strict=True)
        return [card for suit, top in tops for card in foundation_cards(suit, top)]

    def _check_pack(self) -> None:
        home, mentions = self._home(), sorted(self._in_play(), key=lambda each: each.line)
        cause = miscount([*home, *_cards(mentions)])
        if cause is None:
            return
        seen = dict.fromkeys(home, "on its foundation")
        for card, _, word, line in mentions:
            if card in seen:
                raise PositionError(f"{quoted(word)} is already {seen[card]}, so {cause}", line)
            seen[card] = f"on line {line}"
        raise PositionError(f"No pile has {_as_spelled(self.missing()[0], mentions)}, so {cause}")


def _cards(mentions: list[Mention]) -> Pile:
    return tuple(each.card for each in mentions)


def _column(mentions: list[Mention]) -> Column:
    for below, above in pairwise(mentions):
        if above.face_down and not below.face_down:
            raise PositionError(
                f"{quoted(above.word)} is face down on the face-up {quoted(below.word)}, "
                "but a column starts with its deepest card.",
                above.line,
            )
    cards, down = _cards(mentions), sum(each.face_down for each in mentions)
    return Column(cards[:down], cards[down:])


def _top_rank(suited: list[Mention]) -> int:
    if len(suited) == 1:
        return suited[0].card.rank
    for rank, each in enumerate(suited, start=ACE):
        if each.card.rank != rank:
            raise PositionError(
                f"{quoted(each.word)} is out of turn on its foundation: "
                "give only the top card, or every card from the ace up.",
                each.line,
            )
    return len(suited)


def _as_spelled(card: Card, mentions: list[Mention]) -> str:
    """A card in letters, with the kind of ten that the file uses."""
    uses_t = any("T" in each.word.upper() for each in mentions)
    return quoted(card if uses_t else str(card).replace("T", "10"))
