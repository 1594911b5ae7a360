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


cdef inline void find_floors(
    Floors* floors, const Talon* talon, int width, Cards least, Cards most
) noexcept nogil:
    """Find the deepest waste if only `least` is shown, and the floors that more could choke.

    More shown cards never need fewer runs, so a floor that takes `most` takes any fewer.
    """
    cdef Cards suits = 0, few
    cdef int depth = 0, i
    floors.talon, floors.width, floors.count, floors.deepest = talon, width, 0, talon.size
    while depth < floors.deepest:
        depth, i = depth + 1, floors.count
        few = talon.first[depth]
        suits |= CLUBS << lowest(few ^ talon.first[depth - 1]) & PACK
        floors.at[i] = Floor(depth, suits & ~few, rungs(PACK & ~few))
        if chokes(floors, i, most, floors.deepest):
            while floors.deepest >= depth and chokes(floors, i, least, floors.deepest):
                floors.deepest -= 1
            floors.count += chokes(floors, i, most, floors.deepest)


cdef inline int deepest_waste(Floors* floors, Cards shown, int turned) noexcept nogil:
    """Or any number under `turned`, if it is under that."""
    cdef int i = 0, most = floors.deepest
    while i < floors.count and most >= max(turned, floors.at[i].depth):
        if chokes(floors, i, shown, most):
            most -= 1
        else:
            i += 1
    return most


cdef inline bint chokes(Floors* floors, int i, Cards shown, int waste) noexcept nogil:
    cdef Cards in_runs = (shown | floors.talon.first[waste]) & floors.at[i].held_up
    return floors.width < fewest_runs(rungs(in_runs), floors.at[i].helpers)
