"""A move's part in a plan, in one sentence that is true of what the player can see."""

from collections.abc import Sequence
from functools import reduce

from alleys.coach.purposes import first_dependent
from alleys.coach.spots import Spot, is_due, is_home, next_due_beneath, riders_of
from alleys.coach.words import any_of_rank, capitalised, counted, either, listed, whither
from alleys.rules.cards import ACE, KING, Card, Pile
from alleys.rules.games import Space
from alleys.rules.moves import DRAW, CardMove, Move
from alleys.rules.position import Position
from alleys.rules.routine import is_safe_home
from alleys.rules.view import View


def reason(position: Position, line: Sequence[Move], wanted: Pile) -> str:
    """Explain the first move of `line`, whose goal names `wanted`. No unseen card is looked at."""
    move = line[0]
    if not isinstance(move, CardMove):
        words = _turning(position, line)
    elif move.column is None:
        words = _going_home(position, move)
    else:
        words = _building(position, move, line, wanted)
    return f"{capitalised(words)}."


def _turning(position: Position, line: Sequence[Move]) -> str:
    if not position.game.has_waste:
        return "deals a new card onto each column, over whatever lies there"
    count = next((n for n, move in enumerate(line) if isinstance(move, CardMove)), 0)
    aim = line[count]
    if not isinstance(aim, CardMove) or aim.card not in position.stock + position.waste:
        if line[0] is not DRAW:
            return "starts another pass, in the same order as the last"
        return _looking(position)
    before = reduce(Position.play, line[:count], position)
    draws = counted(line[:count].count(DRAW), "draw")
    start = "" if line[0] is DRAW else "starts another pass: "
    return f"{start}the {aim.card.label} is {draws} away, and can go {whither(before, aim)}"


def _looking(position: Position) -> str:
    """What to look out for, which is the thing to learn."""
    if position.pass_number > 1:
        return "moves on to the next card of the stock"
    game, unseen, hopes = position.game, View.of(position).unseen, []
    for card in (up[0] for down, up in position.columns if down):
        if parents := [other for other in unseen if game.builds_on(card, other)]:
            hopes = [f"{either(parents)} to take the {card.label}"]
    if due := [card for card in unseen if is_due(position, card)]:
        hopes.append(f"{either(due) if len(due) <= 2 else 'a card'} to send home")
    return f"looks for {', or '.join(hopes) or 'cards to build with'}"


def _going_home(position: Position, move: CardMove) -> str:
    card, spot, after = move.card, Spot.left_by(position, move), position.play(move)
    exposed = spot.beneath[-1:] or (after.waste[-1:] if card in position.waste else ())
    if spot.turns_up:
        gain = "turns up a face-down card"
    elif exposed and is_due(after, exposed[0]):
        gain = f"frees the {exposed[0].label}"
    elif spot.empties:
        gain = "empties a column"
    elif due := next_due_beneath(after, spot):
        gain = f"digs towards the {due.label}"
    elif follower := _follower(after, card):
        gain = f"lets the {follower.label} follow"
    else:
        gain = f"uncovers the {exposed[0].label}" if exposed else ""
    why = _why_it_is_spared(position, move)
    if why is None:
        place = f"a place for {any_of_rank(position.game, card, -1)}"
        return f"{gain}, though it was {place}" if gain else f"it can be spared as {place}"
    return f"{gain}; {why}" if gain else why


def _why_it_is_spared(position: Position, move: CardMove) -> str | None:
    """Why the columns can do without a card. None if that is only the fair player's judgement."""
    game, card = position.game, move.card
    if card.rank == ACE:
        return "no card can lie on an ace"
    rider = any_of_rank(game, card, -1)
    if all(is_home(position, other) for other in riders_of(game, card)):
        return "every card that could lie on it is home"
    if is_safe_home(position, card):
        return f"it could hold only {rider}, which can go straight home"
    ends = (up[-1] for _, up in position.play(move).columns if up)
    if twin := next((end for end in ends if riders_of(game, end) == riders_of(game, card)), None):
        return f"{rider} can go on the {twin.label} instead"
    return None if game.hides_cards else f"the win does not need it as a place for {rider}"


def _follower(position: Position, card: Card) -> Card | None:
    """The next of its suit, if that can be picked up."""
    follower = Card(card.rank + 1, card.suit)
    is_free = card.rank < KING and not position.why_not(CardMove(follower))
    return follower if is_free else None


def _building(position: Position, move: CardMove, line: Sequence[Move], wanted: Pile) -> str:
    spot = Spot.left_by(position, move)
    if spot.turns_up:
        if spot.face_down == 1:
            return "turns up the last face-down card of that column"
        return f"turns up one of the {counted(spot.face_down, 'face-down card')} in that column"
    for card in wanted:
        if card in spot.beneath and is_due(position, card):
            return _digging(card, spot.beneath[spot.beneath.index(card) + 1 :])
    return _purpose(position, move, line, wanted) or _standing_gain(position, move, spot)


def _digging(card: Card, still_on_it: Pile) -> str:
    if not still_on_it:
        return f"frees the {card.label}, which can then go home"
    if len(still_on_it) <= 2:
        return f"leaves only {listed(reversed(still_on_it))} on the {card.label}"
    return f"digs towards the {card.label}: {counted(len(still_on_it), 'card')} still lie on it"


def _purpose(position: Position, move: CardMove, line: Sequence[Move], wanted: Pile) -> str:
    """By the first later move that needs this one."""
    index = first_dependent(position, line)
    if index is None or not isinstance(later := line[index], CardMove):
        return ""
    then, spot = reduce(Position.play, line[:index], position), Spot.left_by(position, move)
    card, after = later.card, position.play(move)
    target = then.columns[later.column - 1].up[-1:] if later.column else None
    if card == move.card:
        return f"parks the {card.label} until it can go {whither(then, later)}"
    if card in spot.beneath or (move.card in position.waste and card in after.waste):
        verb = "digs down to" if after.why_not_lift(card) else "uncovers"
        if Spot.left_by(then, later).empties and later.column:
            return f"{verb} the {card.label}, the last card to move from that column"
        return f"{verb} the {card.label}, so that it can go {whither(then, later)}"
    rider = f"the {card.label}{_in_the_way(then, later, wanted)}"
    if target and target[0] in spot.beneath:
        verb = "uncovers" if target[0] == spot.beneath[-1] else "digs down to"
        return f"{verb} the {target[0].label} as a place for {rider}"
    if target == () and spot.empties:
        return f"empties a column for {rider}"
    if target and move.column and target[0] in after.columns[move.column - 1].up:
        back = is_home(position, move.card)
        return f"{'comes back to take' if back else 'it can then take'} {rider}"
    return ""


def _in_the_way(position: Position, move: CardMove, wanted: Pile) -> str:
    """Why the card of a later move has to move at all."""
    spot = Spot.left_by(position, move)
    if spot.turns_up:
        return ", which covers a face-down card"
    if buried := [card for card in wanted if card in spot.beneath]:
        return f", which is in the way of the {buried[0].label}"
    if spot.beneath:
        return f", which must get off the {spot.beneath[-1].label}"
    if spot.empties:
        return ", whose column is to be emptied"
    return " from the waste" if move.card in position.waste else ""


def _standing_gain(position: Position, move: CardMove, spot: Spot) -> str:
    """When no later move is known to need this one."""
    game, card = position.game, move.card
    if spot.empties and game.space is Space.ANY_CARD:
        return "an empty column is room to move the next card that is in the way"
    if spot.empties and game.space is Space.KING:
        return "leaves an empty column, which a king can use"
    if due := next_due_beneath(position, spot):
        return _digging(due, spot.beneath[spot.beneath.index(due) + 1 :])
    if spot.beneath:
        under = spot.beneath[-1]
        lowest = min(spot.beneath)
        if lowest.rank < card.rank:
            return f"works down to the {lowest.label}, the lowest card of that column"
        if game.builds_on(card, under):
            return f"opens the {under.label} as a place for {any_of_rank(game, under, -1)}"
        return f"puts it in order, so that the {under.label} can be used"
    place = f"a place for {any_of_rank(game, card, -1)}" if card.rank > 2 else "within reach"
    if card in position.waste:
        return f"out of the waste, it is {place}"
    return f"there it is {place}"
