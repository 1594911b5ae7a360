from libc.stdint cimport uint64_t

from .bits cimport PACK, Cards
from .search cimport State
from .shapes cimport OpenSearch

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

    cdef inline Cards ends(self, Seats seats, Cards home) noexcept nogil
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
