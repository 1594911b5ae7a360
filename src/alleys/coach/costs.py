"""What a move used up or covered, told by what a winning line does with it instead."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from alleys.coach.spots import target_of
from alleys.coach.words import listed, whither
from alleys.rules.cards import Card, Pile
from alleys.rules.moves import DRAW, REDEAL, CardMove, Move
from alleys.rules.position import Position


class Cost(NamedTuple):
    words: str
    cards: Pile


class _Step(NamedTuple):
    """A card's move in a line."""

    position: Position
    card: Card
    column: int | None

    @property
    def host(self) -> Card | None:
        return target_of(self.position, CardMove(self.card, self.column))

    @property
    def place(self) -> str:
        return whither(self.position, CardMove(self.card, self.column))


def cost_of(before: Position, played: Move, line: Sequence[Move]) -> Cost | None:
    """`line` wins from `before`. None if it makes no plain use of what `played` takes away."""
    steps = list(_steps(before, line))
    if not isinstance(played, CardMove):
        return _of_the_stock(before, played, line, steps)
    step = _Step(before, *played)
    if played.column is None:
        return _of_going_home(step, steps)
    return _of_covering(step, step.host, steps) if step.host else _of_a_space(step, steps)


def _steps(position: Position, line: Sequence[Move]) -> Iterator[_Step]:
    for move in line:
        if isinstance(move, CardMove):
            yield _Step(position, *move)
        position = position.play(move)


def _of_going_home(played: _Step, steps: list[_Step]) -> Cost | None:
    card = played.card
    for step in steps:
        if step.card == card and not step.column:
            break
        if step.host == card:
            need = f"the winning line keeps it as a place for the {step.card.label}"
            return Cost(f"It sends the {card.label} home too soon: {need}.", (card, step.card))
    return None


def _of_a_space(played: _Step, steps: list[_Step]) -> Cost:
    spaces = sum(not up for _, up in played.position.columns)
    words = f"It fills {'the only' if spaces == 1 else 'an'} empty column"
    fillers = [step.card for step in steps if step.column and not step.host][:spaces]
    if not fillers or played.card in fillers:
        return Cost(f"{words} too soon." if fillers else f"{words}.", (played.card,))
    use = f", which the winning line uses for the {fillers[-1].label}."
    return Cost(words + use, (played.card, fillers[-1]))


def _of_covering(played: _Step, host: Card, steps: list[_Step]) -> Cost | None:
    """By the first thing that the line does with the covered card."""
    covers, before = f"It covers the {host.label}", played.position
    # Where runs move, a covered card can still go to another column.
    step = next(
        step
        for step in steps
        if step.host == host or (step.card == host and not (before.game.runs_move and step.column))
    )
    if step.card == host:
        return Cost(f"{covers}, which the winning line moves {step.place}.", (host,))
    if step.card == played.card:
        return None
    places = {m for m in before.legal_moves() if isinstance(m, CardMove) and m.card == step.card}
    if places == {CardMove(step.card, played.column)}:
        return Cost(f"{covers}, the only place for the {step.card.label}.", (host, step.card))
    use = f"which the winning line keeps for the {step.card.label}"
    return Cost(f"{covers}, {use}.", (host, step.card))


def _of_the_stock(
    before: Position, played: Move, line: Sequence[Move], steps: list[_Step]
) -> Cost | None:
    """By the cards that the line moves before it turns the stock."""
    first = steps[: next((i for i, m in enumerate(line) if m in (DRAW, REDEAL)), len(line))]
    if not before.game.has_waste:
        ends = {up[-1] for _, up in before.columns[: len(before.stock)] if up}
        buried = tuple(dict.fromkeys(step.card for step in first if step.card in ends))[:3]
        if not buried:
            return None
        return Cost(f"It deals over {listed(buried)}, which the winning line moves first.", buried)
    step = next((step for step in first if step.card in before.waste[-1:]), None)
    if step is None:
        return None
    card, stock = step.card, before.game.stock
    is_last = stock and before.play(played).pass_number == stock.passes
    if played is REDEAL:
        words = f"It puts the {card.label} at the bottom of the stock"
    else:
        words = f"It buries the {card.label} in the waste{' on the last pass' if is_last else ''}"
    marked = (card, step.host) if step.host else (card,)
    return Cost(f"{words}; the winning line plays it {step.place} first.", marked)
