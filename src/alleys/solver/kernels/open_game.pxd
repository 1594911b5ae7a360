from libc.stdint cimport uint64_t

from .bits cimport Cards
from .search cimport State
from .shapes cimport OpenSearch

# What a state adds up to, for ordering the search.
cdef struct Tally:
    int score
    uint64_t likeness


cdef class OpenGame(OpenSearch):
    cdef Cards guide[53]

    cdef inline Cards ends(self, State state, Cards home) noexcept nogil
    cdef inline Tally tally(
        self, State state, Cards ends, Cards next_up, int* shape_at
    ) noexcept nogil
    cdef inline Tally reshaped(self, Tally tally, int old, int new) noexcept nogil
    cdef inline void offer(self, State state, int card, int target, Tally tally) noexcept nogil


cdef inline Cards as_dealt(State state) noexcept nogil:
    return state.c & ~state.a & ~state.b


cdef inline Cards at_home(State state) noexcept nogil:
    return state.a & state.b & state.c
