# Building in alternating colours. Twins are the two cards of one rank and colour.

from .bits cimport CLUBS, PACK, Cards, below_rank, lowest, only


cdef inline Cards with_twins(Cards cards) noexcept nogil:
    return ((cards | cards >> 3) & CLUBS) * 9 | ((cards >> 1 | cards >> 2) & CLUBS) * 6


cdef inline Cards other_colour(Cards cards) noexcept nogil:
    return ((cards | cards >> 3) & CLUBS) * 6 | ((cards >> 1 | cards >> 2) & CLUBS) * 9


cdef inline Cards parents(Cards cards) noexcept nogil:
    """The cards that any of these may lie on."""
    return other_colour(cards) << 4 & PACK


cdef inline Cards children(Cards cards) noexcept nogil:
    """The cards that may lie on any of these."""
    return other_colour(cards) >> 4


cdef inline Cards safe_cards(Cards home) noexcept nogil:
    """The cards that are never wanted in a column again.

    A card at most 2 above both foundations of the other colour, and 3 above the other of its
    own, holds only cards that could go home instead, with whatever would lie on them. So it
    goes home as soon as it is free and due, and does not come back.
    """
    cdef int black = lowest(~home & CLUBS * 9 | only(52)) >> 2
    cdef int red = lowest(~home & CLUBS * 6 | only(52)) >> 2
    return (
        CLUBS * 9 & below_rank(min(red + 2, black + 3))
        | CLUBS * 6 & below_rank(min(black + 2, red + 3))
    )
