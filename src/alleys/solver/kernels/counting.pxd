# Reasoning about alternating columns by counting cards, without knowing which lies on which.

from libc.stdint cimport uint64_t

from .bits cimport CLUBS, Cards, count


cdef inline uint64_t blacks(Cards cards) noexcept nogil:
    """Four bits for each rank, holding how many of its black cards are among these."""
    return (cards & CLUBS) + (cards >> 3 & CLUBS)


cdef inline uint64_t reds(Cards cards) noexcept nogil:
    return (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS)


cdef inline Cards to_spare(Cards shown, Cards riders, int spare) noexcept nogil:
    """The twins of which at least `spare` are left over when each rider has taken one.

    `spare` may be negative. There is a rank above the kings, of which none is ever shown.
    """
    cdef uint64_t ones = CLUBS << 4 | 1, bias = ones * (8 - spare)
    return (
        (blacks(shown) + bias - (reds(riders) << 4) >> 3 & ones) * 9
        | (reds(shown) + bias - (blacks(riders) << 4) >> 3 & ones) * 6
    )


cdef inline int without_parent(Cards shown, Cards riders) noexcept nogil:
    """How many riders have no shown card to lie on, and so need a column each."""
    return 56 - (count(to_spare(shown, riders, 0)) + count(to_spare(shown, riders, -1))) // 2


cdef inline uint64_t rungs(Cards cards) noexcept nogil:
    """The cards as rungs of the four ladders that alternating runs can climb, a bit each.

    Two ladders start red and two black; the second of each needs both twins.
    """
    cdef uint64_t black = (cards | cards >> 3) & CLUBS | (cards & cards >> 3 & CLUBS) << 1
    cdef uint64_t red = (cards >> 1 | cards >> 2) & CLUBS | (cards >> 1 & cards >> 2 & CLUBS) << 1
    cdef uint64_t swap = (black ^ red) & 0x0F0F0F0F0F0F0FULL
    return black ^ swap | (red ^ swap) << 2


cdef inline int fewest_runs(uint64_t needed, uint64_t available) noexcept nogil:
    """The fewest runs of available rungs that hold the needed ones."""
    cdef uint64_t unbroken = available
    cdef int doubling
    for doubling in range(4):
        needed |= unbroken & needed << (4 << doubling)
        unbroken &= unbroken << (4 << doubling)
    return count(needed & ~(available >> 4))
