"""Why a hint does not make the move that a player would reach for."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from alleys.coach.spots import Spot, goes_home, is_due, is_home, riders_of, target_of
from alleys.coach.words import capitalised, either, move_by_cards
from alleys.rules.cards import ACE, Card
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.rules.view import View
from alleys.solver.budget import Budget
from alleys.solver.solving import decide

_QUICK = Budget(states=20_000)


def why_not_the_obvious(position: Position, line: Sequence[Move]) -> str:
    """A question and its answer; nothing if `line` passes over no such move."""
    if goes_home(line[0]) or Spot.left_by(position, line[0]).turns_up:
        return ""
    # The line's own moves show why it moves a card, or builds on one at once.
    spoken_for = {move.card for move in line if isinstance(move, CardMove)}
    moves = _obvious(position, line[0])
    obvious = next(
        (m for m in moves if m.card not in {*spoken_for, target_of(position, line[0])}), None
    )
    if obvious is None:
        return ""
    return f"Why not {move_by_cards(position, obvious)}? {_cost(position, obvious, line)}"


def _obvious(position: Position, instead: Move) -> Iterator[CardMove]:
    """A card home, a card turned up and, rather than a draw, the waste's card built on another."""
    moves = [move for move in position.legal_moves() if isinstance(move, CardMove)]
    moves.sort(key=lambda move: not target_of(position, move))
    yield from filter(goes_home, moves)
    yield from (move for move in moves if Spot.left_by(position, move).turns_up)
    if not isinstance(instead, CardMove):
        yield from (m for m in moves if m.card in position.waste and target_of(position, m))


def _cost(position: Position, move: CardMove, line: Sequence[Move]) -> str:
    is_known = len(View.of(position).unseen) <= 1
    if is_known and decide(position.play(move), _QUICK).verdict == "unwinnable":
        return "That would lose the game."
    card, target, game = move.card, target_of(position, move), position.game
    steps = list(zip(accumulate(line, Position.play, initial=position), line, strict=False))
    place = card if move.column is None else target
    for before, step in steps:
        if isinstance(step, CardMove) and step.column and target_of(before, step) == place:
            return f"The {step.card.label} needs {_it(move, target)} first."
    moved = [step.card for step in line if isinstance(step, CardMove)]
    waits = "" if position.play(line[0]).why_not(move) else "It can wait. "
    if card in position.waste and game.stock and game.stock.draw > 1:
        return "That changes what the next pass shows."
    if place is None:
        spaces = sum(not up for _, up in position.columns)
        return f"It takes {'an' if spaces > 1 else 'the only'} empty column."
    if rivals := [c for c in _wanting(position, place) if c not in (card, *moved)]:
        return f"{waits}{capitalised(either(rivals[:2]))} may need {_it(move, target)}."
    if target and is_due(position, target):
        return f"It would cover the {target.label}, which can go home."
    if waits:
        return "That can still be done afterwards."
    if card in position.waste and position.pass_number != (game.stock and game.stock.passes):
        return "It comes round again in the next pass."
    return "The coach finds no gain in it."


def _it(move: CardMove, target: Card | None) -> str:
    """What the obvious move would take away."""
    if move.column is None:
        return "it as a place"
    return "that place" if target else "an empty column"


def _wanting(position: Position, place: Card) -> list[Card]:
    """The cards that could lie on `place` and might want to: not aces, nor home, nor in a run."""
    game = position.game
    pairs = (pair for _, up in position.columns for pair in pairwise(up))
    in_runs = {card for under, card in pairs if game.runs_move and game.builds_on(card, under)}
    riders = (card for card in riders_of(game, place) if card.rank > ACE)
    return [card for card in riders if not is_home(position, card) and card not in in_runs]
