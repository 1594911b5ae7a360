# The moves worth making in a game with a waste. Counting tells which cards can be uncovered and
# whether a column can be emptied. Drawing to a card and playing it is one step.

from .bits cimport PACK, Cards, count, due, leading_home, tops
from .colours cimport children, safe_cards, with_twins
from .counting cimport to_spare, without_parent

cdef struct Columns:
    int width
    Cards fillers
    bint cards_come_back

cdef struct Sight:
    Cards locked, shown, home
    Cards in_reach  # In the talon, and to be had by drawing.
    Cards near  # Those of them whose going changes no other card's turn.
    Cards at_hand  # To be had at any time.

cdef struct Moves:
    Cards homeward, building


cdef inline Moves moves_from(Columns* columns, Sight sight) noexcept nogil:
    cdef Cards shown = sight.shown, home = sight.home, loose = shown & ~sight.locked
    cdef Cards in_reach = sight.in_reach, at_hand = sight.at_hand
    cdef Cards free = to_spare(shown, loose, 1)
    cdef Cards forced = due(home) & safe_cards(home) & (shown & free | at_hand | sight.near)
    if forced:
        return Moves(forced & -forced, 0)

    cdef bint has_space = count(sight.locked) + without_parent(shown, loose) < columns.width
    cdef Cards uncovered = shown if has_space and columns.fillers == PACK else shown & free
    cdef Cards idle = at_hand | (home & ~safe_cards(home) if columns.cards_come_back else 0)
    cdef Cards fitting = children(free) | (columns.fillers if has_space else 0)
    cdef Cards fetched = (at_hand | tops(home)) & idle & fitting
    if fetched:
        fetched &= wanted(shown, in_reach, idle, home)
    return Moves(
        (uncovered | in_reach | leading_home(at_hand, shown | in_reach)) & due(home),
        (sight.locked | in_reach) & fitting | fetched,
    )


cdef inline Cards wanted(Cards shown, Cards in_reach, Cards idle, Cards home) noexcept nogil:
    """The idle cards, at hand or free to come back, that may be worth putting in a column.

    These can be fetched at any time and are in nobody's way, so fetching one can wait until it
    is needed: as a parent where there are too few, to take the rider off a twin that is due, or
    to uncover a wanted card on its foundation.
    """
    cdef Cards found = 0, riders, more
    cdef Cards leaving = with_twins(due(home) & shown)
    while True:
        riders = shown | in_reach | found
        more = ~to_spare(shown, riders, 0) | leaving & ~to_spare(shown, riders, 1)
        more = (more | (found & home) << 4 & home) & idle & ~found
        if not more:
            return found
        found |= more
