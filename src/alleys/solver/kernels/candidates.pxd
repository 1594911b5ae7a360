# The steps that wait for a place in the beam.

from libc.stdint cimport uint32_t
from libc.stdlib cimport realloc


cdef struct Step:
    uint32_t parent
    unsigned char draws, card, target

cdef struct Candidate:
    int score
    int crowding  # The part of the score that is for being like those already kept.
    uint32_t family, likeness
    Step step

# The candidates at one number of moves, as a heap with the lowest score on top.
cdef struct Layer:
    Candidate* heap
    int size, room


cdef inline bint push(Layer* layer, Candidate candidate) noexcept nogil:
    cdef Candidate* heap = layer.heap
    if layer.size == layer.room:
        heap = <Candidate*>realloc(heap, (2 * layer.room + 64) * sizeof(Candidate))
        if not heap:
            return False
        layer.heap, layer.room = heap, 2 * layer.room + 64
    cdef int at = layer.size
    layer.size += 1
    while at and heap[(at - 1) >> 1].score > candidate.score:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = candidate
    return True


cdef inline Candidate pop(Layer* layer) noexcept nogil:
    cdef Candidate* heap = layer.heap
    cdef Candidate top = heap[0]
    cdef int at = 0, child = 1
    layer.size -= 1
    while child < layer.size:
        child += child + 1 < layer.size and heap[child + 1].score < heap[child].score
        if heap[layer.size].score <= heap[child].score:
            break
        heap[at] = heap[child]
        at, child = child, 2 * child + 1
    heap[at] = heap[layer.size]
    return top
