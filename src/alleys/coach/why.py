"""Why a game was lost. Each sentence is read off the position or a winning line, or is proved."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from alleys.coach.costs import cost_of
from alleys.coach.goals import goals_of
from alleys.coach.reach import Reach, reach, runs_out_within
from alleys.coach.words import counted, move_by_cards
from alleys.rules.cards import Pile
from alleys.rules.games import Space
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.solver.solving import Cancel


class Remark(NamedTuple):
    about: Literal["cost", "proof", "better", "blame"]
    words: str
    cards: Pile = ()
    """To be marked on the table."""


def why_lost(
    before: Position, played: Move, line: Sequence[Move], cancel: Cancel | None = None
) -> tuple[Remark, ...]:
    """`played` is proved to lose, and `line` wins in its place."""
    cost, after = cost_of(before, played, line), before.play(played)
    proof = _proofs(after, cancel) or (Remark("proof", "The solver proves that no way on wins."),)
    return *([Remark("cost", *cost)] if cost else []), *proof, _better(before, line)


def why_never_winnable(start: Position, cancel: Cancel | None = None) -> tuple[Remark, ...]:
    return _proofs(start, cancel)


def _proofs(position: Position, cancel: Cancel | None) -> tuple[Remark, ...]:
    longest = runs_out_within(position)
    if longest == 0:
        return (Remark("proof", "No legal move is left."),)
    found = reach(position, cancel)
    proofs = [_shut_in(position, found)] if found and found.shut_in else []
    if longest:
        proofs.append(Remark("proof", f"Every way on runs out within {counted(longest, 'move')}."))
    elif found and not found.has_space and position.game.space is not Space.NOTHING:
        proofs.append(Remark("proof", "No column can ever be emptied."))
    return tuple(proofs)


def _shut_in(position: Position, found: Reach) -> Remark:
    """The lowest card that is shut in, and the last card over it that can never move."""
    card = found.shut_in[0]
    piles = [position.waste, *(down + up for down, up in position.columns)]
    pile = next((pile for pile in piles if card in pile), None)
    if pile is None or (card in position.waste and _comes_round(position)):
        return Remark("proof", f"The {card.label} in the stock can never be reached.", (card,))
    lid = next((c for c in reversed(pile[pile.index(card) + 1 :]) if c in found.fixed), None)
    if card in position.waste:
        name = f"{card.label} in the waste"
    else:
        name = "face-down " * any(card in down for down, _ in position.columns) + card.label
    if lid is None:
        return Remark("proof", f"The {name} can never be freed.", (card,))
    words = f"The {name} can never be freed, as the {lid.label} over it can never move."
    return Remark("proof", words, (card, lid))


def _comes_round(position: Position) -> bool:
    stock = position.game.stock
    return bool(stock and position.pass_number != stock.passes)


def _better(before: Position, line: Sequence[Move]) -> Remark:
    move, goals = move_by_cards(before, line[0]), goals_of(before, line)
    plan = ", then ".join(goal.words[0].lower() + goal.words[1:] for goal in goals[:2])
    return Remark("better", f"Better: {move}. The plan: {plan}.", tuple(goals[0].cards))
