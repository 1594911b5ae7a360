"""Why a move is worth making, in one sentence that is true of what the player can see."""

from collections.abc import Iterator, Sequence

from alleys.rules.cards import Card, Pile
from alleys.rules.moves import DRAW, CardMove, Move
from alleys.rules.position import Position
from alleys.rules.routine import is_safe_home


def reason(position: Position, moves: Sequence[Move]) -> str:
    """Explain the first of `moves`. No face-down card of `position` is looked at."""
    first = moves[0]
    if isinstance(first, CardMove):
        effects, aim = list(_effects(position, first, moves[1:])), _aim(position, moves)
        sentence = f"{effects[0]}, {aim}" if aim else " and ".join(effects[:2])
    else:
        sentence = _turning(position, moves)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _aim(position: Position, moves: Sequence[Move]) -> str:
    """What a move is for, if it takes two more to show."""
    last = moves[-1]
    if len(moves) < 3 or not isinstance(last, CardMove):
        return ""
    if not any(last.card in up for _, up in position.columns):
        return ""
    label = last.card.label
    return f"on the way to {f'moving the {label}' if last.column else f'sending the {label} home'}"


def _turning(position: Position, moves: Sequence[Move]) -> str:
    if not position.game.has_waste:
        return "deals new cards onto the columns"
    aim = next((move for move in moves if isinstance(move, CardMove)), None)
    if moves[0] is not DRAW:
        words = "turns the waste over for another pass"
    elif position.pass_number == 1:
        words = "shows more of the stock"
    else:
        words = "goes on through the stock"
    if aim and aim.card in position.stock + position.waste:
        place = "can go home" if aim.column is None else "has a place"
        return f"{words}, on the way to the {aim.card.label}, which {place}"
    return words


def _effects(position: Position, move: CardMove, later: Sequence[Move]) -> Iterator[str]:
    """The most telling first."""
    card = move.card
    if move.column is None:
        safe = is_safe_home(position, card)
        yield f"sends the {card.label} {'safely ' if safe else ''}home"
    elif card.rank <= position.foundations[card.suit]:
        yield f"brings the {card.label} back into play"

    source = next((column for column in position.columns if card in column.up), None)
    beneath = source.up[: source.up.index(card)] if source else ()
    if beneath and _is_due(position, beneath[-1], move):
        yield f"frees the {beneath[-1].label}"
    elif source and not beneath:
        yield "turns up a face-down card" if source.down else "empties a column"
    yield from _places_made(position, move, beneath, later)
    if move.column is None:
        return
    if buried := [other for other in beneath[:-1] if _is_due(position, other, move)]:
        yield f"digs towards the {buried[-1].label}"
    elif beneath and not _is_due(position, beneath[-1], move):
        yield f"uncovers the {beneath[-1].label}"
    elif card in position.waste:
        yield f"gets the {card.label} out of the waste"
    elif card in position.reserve:
        yield f"takes the {card.label} from the reserve"


def _is_due(position: Position, card: Card, after: CardMove) -> bool:
    sent = after.column is None and after.card.suit == card.suit
    return card.rank == position.foundations[card.suit] + 1 + sent


def _places_made(
    position: Position, move: CardMove, beneath: Pile, later: Sequence[Move]
) -> Iterator[str]:
    """A card on show that can be built on something after the move, and could not before."""
    after, game = position.play(move), position.game
    ends = [up[-1] for _, up in position.columns if up]
    new_ends = [card for card in (*beneath[-1:], move.card) if card not in ends]
    new_ends = [card for card in new_ends if any(up[-1:] == (card,) for _, up in after.columns)]
    if later:
        riders = [each.card for each in later if isinstance(each, CardMove) and each.column]
    else:
        riders = [*after.waste[-1:], *(up[0] for down, up in position.columns if down)]
    for rider in riders if game.hides_cards or later else ():
        fits = any(game.builds_on(rider, end) for end in new_ends)
        if rider != move.card and fits and not after.why_not_lift(rider):
            yield f"makes a place for the {rider.label}"
            return
