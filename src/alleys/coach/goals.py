"""Naming what a few moves achieve."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from alleys.coach.purposes import longest_chain
from alleys.coach.spots import Spot, goes_home, next_due_beneath, target_of
from alleys.coach.words import counted, listed
from alleys.rules.cards import Pile
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.routine import finishing_moves

# An emptied column is a goal of its own if the card that it serves is further off than this.
_MOVES_HELD_IN_MIND = 4
_ALL_HOME = "Send every card home"


class Goal(NamedTuple):
    words: str
    cards: Pile
    """Those that the words name."""
    moves: tuple[Move, ...]

    @property
    def sentence(self) -> str:
        return f"{self.words}: {counted(len(self.moves), 'move')}."


def first_goal(position: Position, line: Sequence[Move]) -> Goal:
    """What the start of `line` is for. The rest of the line gives the rest of the same goal."""
    if tuple(line) == tuple(finishing_moves(position)):
        return Goal(_ALL_HOME, (), tuple(line))
    chain = tuple(line[: longest_chain(position, line)])
    while (count := _earlier_end(position, chain)) < len(chain):
        chain = chain[:count]
    return _named(position, chain, line[len(chain) :])


def _earlier_end(position: Position, chain: tuple[Move, ...]) -> int:
    """How many of these moves can be told as one goal, which the last of them names."""
    last, befores = chain[-1], accumulate(chain, Position.play, initial=position)
    for count, (move, before) in enumerate(zip(chain[:-1], befores, strict=False), start=1):
        spot = Spot.left_by(before, move)
        if spot.empties and len(chain) - count > _MOVES_HELD_IN_MIND:
            return count
        # A goal's words must fit the table all along: its card is neither covered nor shifted.
        if goes_home(last) and last == (target_of(before, move), None):
            return count
        if not goes_home(last) and _shifts(before, move, last):
            return count
    return len(chain)


def _shifts(position: Position, move: Move, later: Move) -> bool:
    """Whether `move` takes along the card of `later`."""
    if not (isinstance(move, CardMove) and isinstance(later, CardMove)):
        return False
    return move.card in (later.card, *Spot.left_by(position, later).beneath)


def goals_of(position: Position, line: Sequence[Move]) -> list[Goal]:
    """A whole line, cut at each card freed, card turned up and column emptied."""
    goals, rest = list[Goal](), tuple(line)
    while rest:
        goals.append(_next_stage(position, rest))
        position = reduce(Position.play, goals[-1].moves, position)
        rest = rest[len(goals[-1].moves) :]
    return goals


def _next_stage(position: Position, line: tuple[Move, ...]) -> Goal:
    """Cards that go home straight after a stage are told with it."""
    positions = list(accumulate(line, Position.play, initial=position))
    if (
        not any(isinstance(move, CardMove) and move.column for move in line)
        and positions[-1].is_won
    ):
        return Goal(_ALL_HOME, (), line)
    for count, move in enumerate(line, start=1):
        spot = Spot.left_by(positions[count - 1], move)
        if goes_home(move) or spot.turns_up or (spot.empties and count > 1):
            break
    end = next((n for n in range(count, len(line)) if not goes_home(line[n])), count)
    if count == 1 and end > 1 and goes_home(line[0]):
        cards = tuple(move.card for move in line[:end] if isinstance(move, CardMove))
        what = listed(cards) if end <= 3 else counted(end, "card")
        return Goal(f"Send {what} home", cards, line[:end])
    return _named(position, line[:count], line[count:])._replace(moves=line[:end])


def _named(position: Position, moves: tuple[Move, ...], later: Sequence[Move]) -> Goal:
    """By the last move. A goal to free a card stops short of sending it home."""
    before, last = reduce(Position.play, moves[:-1], position), moves[-1]
    if not isinstance(last, CardMove):
        return Goal(_turning_words(before), (), moves)
    card, spot = last.card, Spot.left_by(before, last)
    is_covered_again = later and target_of(before.play(last), later[0]) in spot.beneath
    if spot.turns_up:
        words = f"Turn up the card under the {card.label}"
    elif last.column is None:
        if spot.in_column and any(card in up[:-1] for _, up in position.columns):
            return Goal(f"Free the {card.label}", (card,), moves[:-1])
        words = f"Send the {card.label} home"
    elif spot.empties:
        words = f"Empty the column under the {card.label}"
    elif (due := next_due_beneath(before, spot)) and not is_covered_again:
        verb = "Free" if due == spot.beneath[-1] else "Dig towards"
        return Goal(f"{verb} the {due.label}", (due,), moves)
    elif spot.beneath:
        under = spot.beneath[-1]
        return Goal(f"Get the {card.label} off the {under.label}", (card, under), moves)
    elif card in before.waste:
        words = f"Bring the {card.label} into play"
    else:
        words = f"Build with the {card.label}"
    return Goal(words, (card,), moves)


def _turning_words(position: Position) -> str:
    if not position.game.has_waste:
        return "Deal new cards"
    is_new = position.pass_number == 1 and position.stock
    return "See more of the stock" if is_new else "Go on through the stock"
