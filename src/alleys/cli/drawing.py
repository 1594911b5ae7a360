"""A position drawn in the terminal, with suits and colour."""

from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from alleys.rules.cards import Card, Suit
from alleys.rules.position import Position
from alleys.rules.record import Record

_CELL = 6


def draw(record: Record) -> None:
    position, console = record.position, Console(highlight=False)
    title = position.game.name + (f", deal {record.deal}" if record.deal else "")
    if record.moves:
        title += f", after move {len(record.moves)}"
    console.print(Text(title, "bold"), end="\n\n")
    for name, cards in _loose_piles(position):
        console.print(Text.assemble((f"{name}: ", "dim"), Text(" ").join(cards or [Text("-")])))
    console.print()
    numbers = [Text(f"{index + 1} ", "dim") for index in range(len(position.columns))]
    columns = [
        [*(Text(f"<{card.label}>", "dim") for card in down), *(_face(card) + " " for card in up)]
        for down, up in position.columns
    ]
    for row in [numbers, *zip_longest(*columns, fillvalue=Text())]:
        line = Text().join(Text(" " * (_CELL - len(cell))) + cell for cell in row)
        console.print(line, soft_wrap=True)


def _loose_piles(position: Position) -> list[tuple[str, list[Text]]]:
    game = position.game
    tops = [Card(rank, Suit(suit)) for suit, rank in enumerate(position.foundations) if rank]
    piles = [("Foundations", tuple(tops))]
    if game.stock:
        piles.append((f"Stock (pass {position.pass_number}, next card first)", position.stock))
    if game.has_waste:
        piles.append(("Waste (top card last)", position.waste))
    if game.reserve:
        piles.append(("Reserve", position.reserve))
    return [(name, [_face(card) for card in cards]) for name, cards in piles]


def _face(card: Card) -> Text:
    return Text.assemble((card.label, "red" if card.is_red else ""))
