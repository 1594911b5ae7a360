"""What a tap on a card means: one obvious move, or a choice among a few."""

from collections.abc import Sequence

from alleys.rules.moves import CardMove
from alleys.rules.position import Position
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
    is_whole_column = any(not down and up[:1] == (card,) for down, up in position.columns)
    return home + builds + ([] if is_whole_column else spaces[:1])
