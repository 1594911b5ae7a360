# A layer of a sweep: the states whose talons are of one size, in a batch for each talon.
#
# Batches stand in the order of their talons, read as numbers. Taking one card from each of them
# keeps that order, so the next layer comes from merging a list for each card.

from libc.stdint cimport uint8_t, uint32_t

from .bits cimport PACK, Cards, has, only
from .growing cimport Array
from .locks cimport Locks
from .talon cimport Order
from .waste_moves cimport Moves

cdef enum:
    SCORES = 1024

cdef struct State:
    Locks locks
    Cards home
    Moves plays  # From the talon. Until the state is expanded, every card that it has to try.
    uint32_t same_slot  # The state that had its slot in the hash table before it.
    uint8_t turned

cdef struct Batch:
    Cards talon
    Cards plays  # The cards that any of its states can play from the talon.
    uint32_t first, end
    int score  # Of its best state.

cdef struct Layer:
    Array states, batches
    uint32_t first_state, batch_count

# For each place in the order: the next batch that plays its card, and the talon that then remains.
cdef struct Merge:
    uint32_t batch[52]
    Cards talon[52]


cdef inline State* state_in(Layer* layer, uint32_t index) noexcept nogil:
    return <State*>layer.states.items + (index - layer.first_state)


cdef inline Batch* batch_in(Layer* layer, uint32_t index) noexcept nogil:
    return <Batch*>layer.batches.items + index


cdef inline void seek(
    Merge* merge, Layer* layer, Order* order, int place, uint32_t index
) noexcept nogil:
    """Move one card's list on to this batch or a later one. At its end, its talon is PACK."""
    cdef int card = order.cards[place]
    while index < layer.batch_count and not has(batch_in(layer, index).plays, card):
        index += 1
    merge.batch[place], merge.talon[place] = index, PACK
    if index < layer.batch_count:
        merge.talon[place] = batch_in(layer, index).talon ^ only(card)


cdef inline Cards next_talon(Merge* merge, Order* order) noexcept nogil:
    """PACK if there is none."""
    cdef Cards least = PACK
    cdef int place
    for place in range(order.size):
        least = min(least, merge.talon[place])
    return least


cdef inline void keep_best(Layer* layer, uint32_t width) noexcept nogil:
    """Leave just so many batches, fewer than there are."""
    cdef uint32_t with_score[SCORES]
    cdef uint32_t i, ties = width
    cdef int worst = 0
    cdef Batch batch
    for i in range(SCORES):
        with_score[i] = 0
    for i in range(layer.batch_count):
        with_score[batch_in(layer, i).score] += 1
    while with_score[worst] < ties:
        ties -= with_score[worst]
        worst += 1
    i = layer.batch_count = 0
    while layer.batch_count < width:
        batch = batch_in(layer, i)[0]
        if batch.score < worst or (batch.score == worst and ties):
            ties -= batch.score == worst
            batch_in(layer, layer.batch_count)[0] = batch
            layer.batch_count += 1
        i += 1
