"""What a tap on a card means: one obvious move, or a choice among a few."""

from collections.abc import Sequence

from alleys.rules.games import Space
from alleys.rules.moves import CardMove
from alleys.rules.position import Column, Position
from alleys.rules.routine import is_safe_home


def tap_choices(position: Position, moves: Sequence[CardMove]) -> list[CardMove]:
    """Those of one card's legal `moves` that really differ, the likeliest first."""
    if not moves:
        return []
    card = moves[0].card
    home = [move for move in moves if move.column is None]
    if home and is_safe_home(position, card):
        return home
    builds = [move for move in moves if move.column and position.columns[move.column - 1].up]
    spaces = [move for move in moves if move not in home + builds]
    stock = position.game.stock
    # Spaces are alike, unless the stock has yet to be dealt along the columns.
    if stock and stock.onto_columns and position.stock:
        return home + builds + spaces
    down, up = next((column for column in position.columns if card in column.up), Column())
    if not down and up[:1] == (card,):
        return home + builds
    if builds:
        # From a build it can still go on to a space, so ask only if it is leaving one.
        under = up[: up.index(card)][-1:] if up else ()
        wants_space = any(position.game.builds_on(card, below) for below in under)
    else:
        # A space takes all that this card would have taken in it, unless it takes only kings.
        wants_space = not home or position.game.space is Space.KING
    return home + builds + spaces[:wants_space]
