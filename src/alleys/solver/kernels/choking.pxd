# How many cards the last waste can hold without choking the game, at any draw.
#
# Some day the waste will be down to its first few cards: call that a floor. The higher cards of
# their suits cannot have gone home by then, so those now shown or further up the waste will all be
# in the columns' runs. If they need more runs than there are columns, even with every other card
# to help, the game is lost.

from libc.stdint cimport uint64_t

from .bits cimport CLUBS, PACK, Cards, lowest
from .counting cimport fewest_runs, rungs
from .talon cimport Talon

cdef struct Floor:
    int depth
    Cards held_up
    uint64_t helpers  # As rungs.

cdef struct Floors:
    const Talon* talon
    int width, count
    int deepest  # No waste deeper than this need be asked about.
    Floor at[52]


cdef inline void list_floors(Floors* floors, const Talon* talon, int width) noexcept nogil:
    cdef Cards suits = 0, few
    cdef int i
    floors.talon, floors.width, floors.count, floors.deepest = talon, width, talon.size, talon.size
    for i in range(talon.size):
        few = talon.first[i + 1]
        suits |= CLUBS << lowest(few ^ talon.first[i]) & PACK
        floors.at[i] = Floor(i + 1, suits & ~few, rungs(PACK & ~few))


cdef inline int deepest_waste(Floors* floors, Cards shown) noexcept nogil:
    cdef int i = 0, most = floors.deepest
    while i < floors.count and most >= floors.at[i].depth:
        if chokes(floors, i, shown, most):
            most -= 1
        else:
            i += 1
    return most


cdef inline void keep_tight_floors(Floors* floors, Cards least, Cards most) noexcept nogil:
    """Make `deepest_waste` quick for any shown cards between these two sets.

    More shown cards never need fewer runs, so a floor that takes the most takes any.
    """
    cdef int i, kept = 0
    floors.deepest = deepest_waste(floors, least)
    for i in range(floors.deepest):
        if chokes(floors, i, most, floors.deepest):
            floors.at[kept] = floors.at[i]
            kept += 1
    floors.count = kept


cdef inline bint chokes(Floors* floors, int i, Cards shown, int waste) noexcept nogil:
    cdef Cards in_runs = (shown | floors.talon.first[waste]) & floors.at[i].held_up
    return floors.width < fewest_runs(rungs(in_runs), floors.at[i].helpers)
