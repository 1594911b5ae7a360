"""Parting a game's luck from its player's errors."""

from dataclasses import dataclass, field
from itertools import islice

from alleys.coach import limits
from alleys.coach.choose.advice import advice
from alleys.coach.choose.guessing import quick_line
from alleys.coach.explain.alternatives import worse_than
from alleys.coach.explain.costs import cost_of
from alleys.coach.explain.facts import Reason, TurnsUp
from alleys.coach.explain.goals import first_goal
from alleys.coach.explain.loss_facts import Cost
from alleys.coach.explain.reasons import reason_for
from alleys.coach.skill.hidden_games import weigh_hidden
from alleys.coach.skill.notes import Notes
from alleys.coach.skill.open_games import weigh_open
from alleys.coach.skill.weighing import Missed
from alleys.coach.spots import Spot
from alleys.players.planner import planned_wins
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.record import Record
from alleys.rules.view import View, imagine

MOST_MISTAKES = 3


@dataclass(frozen=True)
class Mistake:
    number: int
    """Counted from 1. Of a chance that was passed over again and again, the costliest move."""
    better: Move
    cost: float
    """The chance of winning that it gave away, from 0 to 1."""
    chances: tuple[float, float]
    """After the better move, and after the one played."""
    times: int = 1
    """How often the chance was passed over."""
    habit: str | None = None
    """The habit that would have prevented it, if any."""
    reasons: tuple[Reason | Cost, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Account:
    """`chances[-1]` is `chances[0] + luck - cost + gained`."""

    record: Record = field(repr=False)
    chances: tuple[float, ...] = field(repr=False)
    """The sound player's, before each move and at the end."""
    cost: float
    """What the player's choices gave away."""
    luck: float
    """What the cards gave, or took if it is negative, as they turned up."""
    gained: float
    """What the player's choices won beyond the sound player's."""
    mistakes: tuple[Mistake, ...]
    """At most three, the costliest first."""
    way_on: Mistake | None = field(repr=False)
    """The move that was left, if the player seemed to see none. Its number is one past the last."""


def account_of(record: Record, notes: Notes) -> Account:
    is_hidden = record.start.game.hides_cards
    chances, luck, missed = weigh_hidden(record) if is_hidden else weigh_open(record, notes)
    positions = list(record.positions())
    made = (Missed(tuple(it for it in chance.choices if it.played)) for chance in missed)
    clear = sorted((it for it in made if it.choices and it.gap.is_clear), key=lambda it: -it.gap[0])
    faults = (it for it in clear if not is_advised(positions[it.worst.at], it.worst.played))
    mistakes = tuple(mistake(positions[it.worst.at], it) for it in islice(faults, MOST_MISTAKES))
    net = chances[0] + luck - chances[-1]
    cost = max(0.0, net, sum(it.cost for it in mistakes))
    stops = (Missed((it,)) for chance in missed for it in chance.choices if not it.played)
    way_on = next((mistake(positions[-1], it) for it in stops if it.gap.is_clear), None)
    return Account(record, chances, cost, luck, cost - net, mistakes, way_on)


def is_advised(position: Position, move: Move | None) -> bool:
    """The hints look deeper than the odds do, so their own move is never a mistake."""
    return position.game.hides_cards and advice(View.of(position)).moves[:1] == (move,)


def mistake(position: Position, missed: Missed) -> Mistake:
    worst = missed.worst
    chances = worst.chance, max(0.0, worst.chance - worst.gap.share)
    reasons = reasons_against(position, worst.played, worst.better)
    times = len(missed.choices)
    return Mistake(
        worst.at + 1, worst.better, missed.gap.share, chances, times, worst.habit, reasons
    )


def reasons_against(
    position: Position, played: Move | None, better: Move
) -> tuple[Reason | Cost, ...]:
    """What the better move does, and what the one played takes away."""
    position = imagine(View.of(position))
    if not isinstance(better, CardMove):
        return (worse_than(position, played, better),) if isinstance(played, CardMove) else ()
    if (spot := Spot.left_by(position, better)).turns_up:
        return (TurnsUp(better.card, spot.face_down),)
    if position.game.hides_cards:
        lines = iter([quick_line(View.of(position))])
    else:
        lines = planned_wins(position, range(limits.TRIES_TO_ASSESS))
    line = next((line for line in lines if line[:1] == (better,)), (better,))
    reason = reason_for(position, line, first_goal(position, line).cards)
    cost = played and not position.game.hides_cards and cost_of(position, played, line)
    return (reason, cost) if cost else (reason,)
