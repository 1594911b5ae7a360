from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

cdef enum:
    MOST_CHILDREN = 512
    LEVELS = 2048

cpdef enum Status:
    GOING, WON, EXHAUSTED, FULL, GAVE_UP

# A whole position, not a hash of one. Each game packs the words in its own way.
cdef struct State:
    uint64_t word0, word1, word2

cdef struct Node:
    State state
    uint32_t parent
    uint16_t step
    uint8_t moves
    uint8_t lateness  # How far the stock has been turned; no part of a state's identity.

cdef struct Child:
    State state
    uint64_t hash
    uint64_t family, likeness  # Hashes of a wide and a narrow group of similar states.
    uint32_t parent
    int step, score, moves, lateness

# What a state's score is raised by: eighths for each move made, and for each doubling of the
# states met in its family and of its likeness. That keeps the search from staying on one spot.
cdef struct Penalties:
    int move, family, likeness


cdef class Search:
    cdef readonly uint32_t states
    cdef readonly bint is_exact
    cdef bint earlier_is_better
    cdef Penalties penalties

    cdef Node* nodes  # Counted from 1, so that 0 can mean none.
    cdef uint64_t* slots  # Open addressing: the top half of a state's hash, and its node.
    cdef int slot_bits
    cdef uint16_t* group_counts
    cdef uint32_t waiting[LEVELS]  # A stack of nodes for each score, linked by `next_waiting`.
    cdef uint32_t* next_waiting
    cdef int best_level
    cdef readonly uint32_t winner

    cdef Child children[MOST_CHILDREN]
    cdef int child_count

    cdef void expand(self, Node node) noexcept nogil
    cdef int rate(self, Child* child) noexcept nogil
    cdef int begin(self, State state, int lateness) except -1
    cdef int run(self, uint32_t until, size_t memory) noexcept nogil


cdef inline Child* add_child(
    Search search, State state, int card, int target, int score, bint won
) noexcept nogil:
    """Offer a state that follows from the one being expanded. Low scores are tried first."""
    cdef Child* child = &search.children[search.child_count]
    search.child_count += 1
    child[0] = Child(state, 0, 0, 0, 0, card << 6 | target, 0 if won else max(1, score), 1, 0)
    return child
