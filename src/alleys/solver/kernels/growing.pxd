# Arrays that double in size as they fill, within a limit that they share.

from libc.stdlib cimport realloc

cdef struct Array:
    void* items
    size_t size  # In bytes.

cdef struct Memory:
    size_t used, allowed


cdef inline bint make_room(Array* array, size_t size, Memory* memory) noexcept nogil:
    """For one more item, which brings it to `size` bytes. False if there is no room."""
    if size <= array.size:
        return True
    cdef size_t more = max(array.size, 4096)
    if memory.used + more > memory.allowed:
        return False
    cdef void* moved = realloc(array.items, array.size + more)
    if moved:
        array[0] = Array(moved, array.size + more)
        memory.used += more
    return moved != NULL
