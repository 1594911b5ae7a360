"""Cards, moves and counts as the coach says them. The table shows no column numbers."""

from collections.abc import Iterable

from alleys.coach.spots import target_of
from alleys.rules.cards import Card, rank_name
from alleys.rules.games import Build, Game
from alleys.rules.moves import CardMove, Move, move_in_words
from alleys.rules.position import Position

_NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


def move_by_cards(position: Position, move: Move) -> str:
    """
    >>> from alleys import deal, CardMove, Card
    >>> move_by_cards(deal("streets-and-alleys", 24), CardMove(Card.parse("JD"), 2))
    'J♦ onto the Q♦'
    """
    if not isinstance(move, CardMove):
        return move_in_words(move)
    return f"{move.card.label} {whither(position, move)}"


def whither(position: Position, move: CardMove) -> str:
    if target := target_of(position, move):
        return f"onto the {target.label}"
    return "into an empty column" if move.column else "home"


def listed(cards: Iterable[Card]) -> str:
    """
    >>> listed(map(Card.parse, ["AH", "2S", "3C"]))
    'the A♥, 2♠ and 3♣'
    """
    *others, last = (card.label for card in cards)
    return f"the {', '.join(others)} and {last}" if others else f"the {last}"


def either(cards: Iterable[Card]) -> str:
    return listed(cards).replace(" and ", " or ")


def any_of_rank(game: Game, card: Card, step: int) -> str:
    """The cards that `card` takes, for a step of -1, or may lie on, for 1.

    >>> from alleys import GAMES
    >>> any_of_rank(GAMES["klondike"], Card.parse("9H"), -1)
    'a black 8'
    """
    colour = "" if game.build is Build.ANY_SUIT else "black " if card.is_red else "red "
    words = colour + rank_name(card.rank + step)
    return f"{'an' if words in ('8', 'ace') else 'a'} {words}"


def counted(count: int, thing: str) -> str:
    """
    >>> counted(1, "move"), counted(4, "move"), counted(20, "move")
    ('one move', 'four moves', '20 moves')
    """
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {thing}{'s' * (count != 1)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
