"""A position with all that can be done in it. `static/js/rules/table.js` is its port."""

from collections import defaultdict
from math import ceil
from typing import Literal, NotRequired, TypedDict

from alleys.rules.cards import Card, Pile, Suit, foundation_cards
from alleys.rules.dead_ends import is_stuck
from alleys.rules.moves import DRAW, REDEAL, CardMove
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.rules.refusals import what_it_needs
from alleys.rules.routine import finishing_moves
from alleys.web.api.taps import tap_choices


class PileShown(TypedDict):
    id: str
    kind: Literal["stock", "waste", "reserve", "foundation", "column"]
    name: str
    cards: list[str | None]
    """The deepest first; None is a face-down card."""
    fan: NotRequired[int]
    """How many cards of a waste are spread."""
    slots: NotRequired[list[str]]
    """The place of each reserve card, which it keeps while others leave."""


class CardOptions(TypedDict):
    """Targets are written as in the notation: a column's number, or F."""

    lifts: bool
    targets: list[str]
    tap: list[str]
    asks: bool
    """Whether a tap offers the `tap` targets, rather than taking the only one."""
    idle: str
    """What to say when a tap can do nothing."""
    refusals: dict[str, str]
    needs: str
    """The refusal of any other column."""


class StockOptions(TypedDict):
    move: str | None
    onto: list[str]
    """The pile that each drawn card goes to."""
    caption: str
    refusal: str | None


class Table(TypedDict):
    piles: list[PileShown]
    cards: dict[str, CardOptions]
    stock: StockOptions | None
    status: Literal["playing", "stuck", "won"]
    finish: list[str]


def lay_table(record: Record) -> Table:
    position = record.position
    piles = _piles(position, record.start)
    return Table(
        piles=piles,
        cards=_card_options(position),
        stock=_stock_options(position),
        status="won" if position.is_won else "stuck" if is_stuck(position) else "playing",
        finish=[str(move) for move in finishing_moves(position)],
    )


def _piles(position: Position, start: Position) -> list[PileShown]:
    game, piles = position.game, []
    if game.stock:
        backs = _faces(position.stock, ())
        piles.append(PileShown(id="stock", kind="stock", name="Stock", cards=backs))
    if game.stock and game.has_waste:
        waste, fan = _faces((), position.waste), game.stock.draw
        piles.append(PileShown(id="waste", kind="waste", name="Waste", cards=waste, fan=fan))
    if game.reserve:
        held, slots = (
            _faces((), tuple(sorted(position.reserve))),
            [*map(str, sorted(start.reserve))],
        )
        piles.append(
            PileShown(id="reserve", kind="reserve", name="Reserve", cards=held, slots=slots)
        )
    for suit in Suit:
        home = _faces((), foundation_cards(suit, position.foundations[suit]))
        name = f"{suit.plural.capitalize()} foundation"
        piles.append(PileShown(id=f"F{suit.letter}", kind="foundation", name=name, cards=home))
    for number, column in enumerate(position.columns, start=1):
        cards = _faces(*column)
        piles.append(PileShown(id=str(number), kind="column", name=f"Column {number}", cards=cards))
    return piles


def _faces(down: Pile, up: Pile) -> list[str | None]:
    return [*(None for _ in down), *map(str, up)]


def _card_options(position: Position) -> dict[str, CardOptions]:
    game = position.game
    shown = [card for _, up in position.columns for card in up]
    shown += position.reserve + position.waste[-(game.stock.draw if game.stock else 1) :]
    shown += [Card(rank, Suit(suit)) for suit, rank in enumerate(position.foundations) if rank]
    legal = defaultdict[Card, list[CardMove]](list)
    for move in position.legal_moves():
        if isinstance(move, CardMove):
            legal[move.card].append(move)
    return {str(card): _options(position, card, legal[card]) for card in shown}


def _options(position: Position, card: Card, legal: list[CardMove]) -> CardOptions:
    if reason := position.why_not_lift(card):
        return CardOptions(
            lifts=False, targets=[], tap=[], asks=False, idle=reason, refusals={}, needs=reason
        )
    needs = what_it_needs(position.game, card)
    special = [n for n, (_, up) in enumerate(position.columns, start=1) if not up or card in up]
    tries = [CardMove(card, column) for column in (None, *special)]
    choices = tap_choices(position, legal)
    is_home = card.rank <= position.foundations[card.suit]
    return CardOptions(
        lifts=True,
        targets=[move.target for move in legal],
        tap=[move.target for move in choices],
        asks=len(choices) > 1 or is_home,
        idle=(
            "Moving a whole column to an empty one changes nothing."
            if legal
            else f"The {card.label} has nowhere to go. {needs}"
        ),
        refusals={move.target: reason for move in tries if (reason := position.why_not(move))},
        needs=needs,
    )


def _stock_options(position: Position) -> StockOptions | None:
    rule = position.game.stock
    if rule is None:
        return None
    move = DRAW if position.stock else REDEAL
    refusal = position.why_not(move)
    onto = ["waste"] * rule.draw
    caption = f"Pass {position.pass_number}" + (f" of {rule.passes}" if rule.passes else "")
    if rule.onto_columns:
        onto = [str(number) for number in range(1, len(position.columns) + 1)]
        deals = ceil(len(position.stock) / len(onto))
        caption = "Last deal" if deals == 1 else f"{deals} deals"
    return StockOptions(
        move=None if refusal else str(move),
        onto=onto[: len(position.stock)],
        caption="Used up" if refusal else caption,
        refusal=refusal,
    )
