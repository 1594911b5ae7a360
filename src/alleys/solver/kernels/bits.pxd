# Sets of cards as 52 bits. A card's number is 4 * rank + suit, with ranks counted from 0.

from libc.stdint cimport uint64_t

ctypedef uint64_t Cards

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest(uint64_t bits) { unsigned long i; _BitScanForward64(&i, bits); return i; }
    static int highest(uint64_t bits) { unsigned long i; _BitScanReverse64(&i, bits); return i; }
    #define prefetch(address)
    #else
    #define lowest(bits) __builtin_ctzll(bits)
    #define highest(bits) (63 - __builtin_clzll(bits))
    #define prefetch(address) __builtin_prefetch(address)
    #endif
    #define CLUBS 0x1111111111111ULL
    #define KINGS 0xF000000000000ULL
    #define PACK 0xFFFFFFFFFFFFFULL
    """
    int lowest(uint64_t bits) nogil
    int highest(uint64_t bits) nogil
    void prefetch(const void* address) nogil
    const Cards CLUBS, KINGS, PACK

cdef enum:
    # Where a card goes, if not onto a given card or column. layout.py knows two.
    SPACE = 52
    HOME = 53
    ANY_COLUMN = 54
    NO_CARD = 63


cdef inline Cards only(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline bint has(Cards cards, int card) noexcept nogil:
    return cards >> card & 1


cdef inline int take(Cards* cards) noexcept nogil:
    """Remove the lowest card of a set that is not empty, and return it."""
    cdef int card = lowest(cards[0])
    cards[0] &= cards[0] - 1
    return card


cdef inline int count(uint64_t bits) noexcept nogil:
    # The baseline x86-64 processor has no instruction for this.
    bits -= bits >> 1 & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL)
    return (bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline Cards of_rank(int rank) noexcept nogil:
    return <Cards>15 << 4 * rank


cdef inline Cards below_rank(int rank) noexcept nogil:
    return only(4 * rank) - 1


cdef inline Cards whole_ranks(Cards cards) noexcept nogil:
    """Every card that shares its rank with one of these."""
    cards |= cards >> 2
    return ((cards | cards >> 1) & CLUBS) * 15


cdef inline Cards lower_in_suit(int card) noexcept nogil:
    return CLUBS << (card & 3) & only(card) - 1


cdef inline Cards due(Cards home) noexcept nogil:
    """The next card of each foundation."""
    return (home << 4 | 15) & ~home & PACK


cdef inline Cards tops(Cards home) noexcept nogil:
    return home & ~(home >> 4)


cdef inline Cards leading_home(Cards at_hand, Cards goals) noexcept nogil:
    """The cards at hand that lead up their suit, through others at hand, to one of `goals`.

    A card that can be played at any time is in nobody's way, so unless it is safe it need not
    go home until just before the next card of its suit does.
    """
    cdef Cards found = 0, more = goals >> 4 & at_hand
    while more:
        found |= more
        more = more >> 4 & at_hand
    return found


cdef inline uint64_t mix(uint64_t bits) noexcept nogil:
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15ULL
    return (bits ^ bits >> 29) * 0xD6E8FEB86659FD93ULL


cdef inline Cards set_of(cards) except? 0:
    cdef Cards found = 0
    for card in cards:
        found |= only(card)
    return found
