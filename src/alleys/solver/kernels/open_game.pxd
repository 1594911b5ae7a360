from libc.stdint cimport uint8_t, uint64_t

from .bits cimport PACK, Cards, has
from .search cimport State
from .shapes cimport OpenSearch

cdef enum Seat:
    # Seats 0 to 3 are on a card of the next rank, of that suit.
    AS_DEALT = 4
    IN_SPACE = 5
    AT_HOME = 7

# A state, unpacked. A card's seat is the sum of the values of the sets that it is in.
cdef struct Seats:
    Cards ones, twos, fours
    int stone  # The stepping stone just laid, or -1.

# What a state adds up to, for ordering the search.
cdef struct Tally:
    int score
    uint64_t likeness


cdef class OpenGame(OpenSearch):
    cdef Cards guide[53]
    cdef uint8_t dealt_on[52]  # The card that each began on, or NO_CARD.
    cdef Cards beneath[13][16]  # For a rank and some of its suits, the cards that those began on.

    cdef Cards ends(self, Seats seats, Cards home) noexcept nogil
    cdef inline Tally tally(
        self, Seats seats, Cards ends, Cards next_up, int* shape_at
    ) noexcept nogil
    cdef inline Tally reshaped(self, Tally tally, int old, int new) noexcept nogil
    cdef inline void offer(self, Seats seats, int card, int target, Tally tally) noexcept nogil


cdef inline State pack(Seats seats) noexcept nogil:
    return State(seats.ones | <uint64_t>(seats.stone + 1) << 52, seats.twos, seats.fours)


cdef inline Seats unpack(State state) noexcept nogil:
    return Seats(state.word0 & PACK, state.word1, state.word2, <int>(state.word0 >> 52) - 1)


cdef inline Cards as_dealt(Seats seats) noexcept nogil:
    return seats.fours & ~seats.ones & ~seats.twos


cdef inline Cards at_home(Seats seats) noexcept nogil:
    return seats.ones & seats.twos & seats.fours


cdef inline int seat_of(Seats seats, int card) noexcept nogil:
    return has(seats.ones, card) | has(seats.twos, card) << 1 | has(seats.fours, card) << 2
