"""What a file says, before it is known to be a position. Every reader fills one in."""

import re
from dataclasses import dataclass, field
from itertools import chain, pairwise

from alleys.formats.card_names import UNKNOWN, Mention, wrong_word
from alleys.language.messages import N_, _
from alleys.rules.cards import ACE, PACK, Card, Pile, Suit, foundation_cards
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game
from alleys.rules.position import Column, Position
from alleys.rules.soundness import faults, miscount

LOOSE_PILES = ("stock", "waste", "reserve")
_FACE_UP_PILES = {
    "waste": N_(
        "{word} is face down, but the waste lies face up: name each of its cards, with no < >."
    ),
    "reserve": N_(
        "{word} is face down, but the reserve lies face up: name each of its cards, with no < >."
    ),
}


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
    as_marked: bool = False
    """Whether a want of face-down marks is known to be meant."""

    def set_pass(self, word: str, line: int) -> None:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise wrong_word(word, line, N_("{word} is not the number of a pass, such as 2."))
        self.pass_number = int(word)

    def missing(self) -> list[Card]:
        """The cards that no pile has."""
        placed = {*self._home(), *(each.card for each in self.in_play())}
        return [card for card in PACK if card not in placed]

    def in_play(self) -> list[Mention]:
        mentions = chain(*self.columns, *(self.piles.get(name, []) for name in LOOSE_PILES))
        return sorted(mentions, key=lambda each: each.line)

    def unknown(self) -> list[Mention]:
        return [each for each in self.in_play() if each.card == UNKNOWN]

    def position(self) -> Position:
        """The position, if the rules allow it. The missing cards stand in for those unknown."""
        self._check_pack()
        spare = iter(self.missing())

        def cards(pile: list[Mention]) -> Pile:
            return tuple(next(spare) if each.card == UNKNOWN else each.card for each in pile)

        columns = tuple(_column(pile, cards(pile)) for pile in self.columns)
        stock, waste, reserve = (cards(self._loose(name)) for name in LOOSE_PILES)
        home = self._foundations()
        position = Position(self.game, columns, home, stock, waste, reserve, self.pass_number)
        for place, cause in faults(position):
            raise PositionError(cause, self.lines.get(place))
        return position

    def _loose(self, name: str) -> list[Mention]:
        mentions = self.piles.get(name, [])
        for card, face_down, word, line in mentions:
            if face_down and name in _FACE_UP_PILES:
                raise wrong_word(word, line, _FACE_UP_PILES[name])
            if card == UNKNOWN and self.pass_number > 1:
                cause = f"By pass {self.pass_number} the stock has been seen, and hints rely on it"
                raise PositionError(f"{cause}: name its cards in place of {quoted(word)}.", line)
        return mentions

    def _foundations(self) -> tuple[int, ...]:
        if "foundations" not in self.piles:
            aces_out = any(each.card.rank == ACE for each in self.in_play())
            return (int(self.game.aces_start_home and not aces_out),) * len(Suit)
        home = self.piles["foundations"]
        return tuple(_top_rank([each for each in home if each.card.suit is suit]) for suit in Suit)

    def _home(self) -> list[Card]:
        tops = zip(Suit, self._foundations(), strict=True)
        return [card for suit, top in tops for card in foundation_cards(suit, top)]

    def _check_pack(self) -> None:
        named = [each for each in self.in_play() if each.card != UNKNOWN]
        home, missing, unknown = self._home(), self.missing(), len(self.unknown())
        cause = miscount([*home, *(each.card for each in named), *(missing if unknown else [])])
        seen = dict[Card, int]()
        for card, _face_down, word, line in named:
            if card in home:
                again = _("{word} is already on its foundation.", word=quoted(word))
                raise PositionError(f"{again} {cause}", line, word=word)
            if card in seen:
                again = _(
                    "{word} is already on line {number}.", word=quoted(word), number=seen[card]
                )
                raise PositionError(f"{again} {cause}", line, word=word, other_line=seen[card])
            seen[card] = line
        if unknown and unknown != len(missing):
            stock = "" if "stock" in self.piles else ', with a line like "Stock: ?? x24"'
            cause = f'The count of "??" is {unknown}, but that of cards not named is {len(missing)}'
            raise PositionError(f'{cause}: write one "??" for each face-down or stock card{stock}.')
        if cause:
            ten = "T" if any("T" in each.word.upper() for each in named) else "10"
            lost = _("No pile has {word}.", word=quoted(str(missing[0]).replace("T", ten)))
            raise PositionError(f"{lost} {cause}")


def _column(mentions: list[Mention], cards: Pile) -> Column:
    for below, above in pairwise(mentions):
        if above.face_down and not below.face_down:
            cause = N_(
                "{word} is face down on the face-up {other}, "
                "but a column starts with its deepest card, and each face-down one is in < >."
            )
            raise wrong_word(above.word, above.line, cause, other=quoted(below.word))
    down = sum(each.face_down for each in mentions)
    return Column(cards[:down], cards[down:])


def _top_rank(suited: list[Mention]) -> int:
    if len(suited) == 1:
        return suited[0].card.rank
    for rank, each in enumerate(suited, start=ACE):
        if each.card.rank != rank:
            cause = N_(
                "{word} is out of turn on its foundation: "
                "give only the top card, or every card from the ace up."
            )
            raise wrong_word(each.word, each.line, cause)
    return len(suited)
