"""Why cards cannot be lifted or put down, in a player's words. None means that they can."""

from itertools import pairwise

from alleys.rules.cards import ACE, KING, Card, Pile, rank_name
from alleys.rules.games import Build, Game, Space


def why_not_lift_run(game: Game, run: Pile) -> str | None:
    """`run` is a card in a column, with the cards that cover it."""
    if not game.runs_move:
        return f"The {run[0].label} is covered, and cards move one at a time."
    if all(game.builds_on(card, below) for below, card in pairwise(run)):
        return None
    return "Cards move together only when they run down in alternating colours."


def why_not_home(run: Pile, top_rank: int) -> str | None:
    """`top_rank` is the height of the foundation that the first card of `run` belongs on."""
    card = run[0]
    if card.rank <= top_rank:
        return f"The {card.label} is already on its foundation."
    if len(run) > 1:
        return "Cards go to the foundations one at a time."
    if card.rank == top_rank + 1:
        return None
    due = Card(top_rank + 1, card.suit)
    if due.rank == ACE:
        return f"The {card.suit.plural} foundation starts with the {due.label}."
    return f"The {card.suit.plural} foundation needs the {due.label} next."


def why_not_build(game: Game, card: Card, target: Pile) -> str | None:
    """`target` holds the face-up cards of the column that `card` is offered to."""
    if not target:
        if game.fills_space(card):
            return None
        if game.space is Space.KING:
            return "Only a king can fill an empty column."
        return f"In {game.name}, an empty column stays empty."
    if game.builds_on(card, target[-1]):
        return None
    return what_it_needs(game, card)


def what_it_needs(game: Game, card: Card) -> str:
    """What `card` can be put on."""
    if card.rank == KING:
        if game.space is Space.NOTHING:
            return "A king moves only to its foundation."
        return "A king needs an empty column."
    rank, above = rank_name(card.rank), rank_name(card.rank + 1)
    if game.build is Build.ANY_SUIT:
        return f"{_a(rank).capitalize()} needs {_a(above)}, of any suit."
    own, other = ("red", "black") if card.is_red else ("black", "red")
    return f"A {own} {rank} needs a {other} {above}."


def _a(rank: str) -> str:
    return f"an {rank}" if rank in ("ace", "8") else f"a {rank}"
