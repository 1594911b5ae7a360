"""Best-first search over exact states, a slice at a time. Each game supplies `expand`."""

from libc.stdlib cimport calloc, free, realloc

from .bits cimport highest, mix, prefetch

cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    #define ask_for_huge_pages(block, size) if (size >> 22) \\
        madvise((char*)((size_t)block & ~(size_t)4095), size + 4096, MADV_HUGEPAGE)
    #else
    #define ask_for_huge_pages(block, size)
    #endif
    """
    void ask_for_huge_pages(void* block, size_t size) nogil

cdef enum:
    FIRST_SLOT_BITS = 11
    LAST_SLOT_BITS = 31
    STATES_IN_CACHE = 20000
    BATCH = 64
    # A slot and its counter; its share of the nodes; and of the old slots, while they are copied.
    BYTES_A_SLOT = 10 + 27 + 4


cdef class Search:
    def __dealloc__(self):
        free(self.nodes)
        free(self.slots)
        free(self.group_counts)
        free(self.next_waiting)

    @property
    def memory(self):
        return <size_t>BYTES_A_SLOT << self.slot_bits

    def advance(self, uint32_t states, size_t memory):
        cdef int status
        with nogil:
            status = self.run(self.states + states, memory)
        return Status(status)

    def steps(self):
        return [divmod(self.nodes[index].step, 64) for index in self.way_to(self.winner)[1:]]

    def way_to(self, uint32_t index):
        if index > self.states:
            raise IndexError(index)
        way = []
        while index:
            way.append(index)
            index = self.nodes[index].parent
        return way[::-1]

    cdef void expand(self, Node node) noexcept nogil:
        pass

    cdef int rate(self, Child* child) noexcept nogil:
        """A new state's score. One that is dear to work out can wait until here."""
        return child.score

    cdef int begin(self, State state, int lateness) except -1:
        if not grow(self, <size_t>-1):
            raise MemoryError
        cdef Child* first = add_child(self, state, 0, 0, 1, False)
        first.lateness, first.hash = lateness, hash_of(state)
        store(self, first)
        return 0

    cdef int run(self, uint32_t until, size_t memory) noexcept nogil:
        cdef int i
        while not self.winner:
            if not has_waiting(self):
                return Status.EXHAUSTED
            if self.states >= until:
                return Status.GOING
            if self.states + MOST_CHILDREN >= room(self.slot_bits) and not grow(self, memory):
                return Status.FULL
            expand_best(self, 1 if self.states < STATES_IN_CACHE else BATCH)
            for i in range(self.child_count):
                store(self, &self.children[i])
        return Status.WON


cdef inline bint has_waiting(Search search) noexcept nogil:
    while not search.waiting[search.best_level] and search.best_level < LEVELS - 1:
        search.best_level += 1
    return search.waiting[search.best_level] != 0


cdef inline void expand_best(Search search, int enough) noexcept nogil:
    """Expand the best nodes until they have enough children.

    A large search mostly waits for memory, so all that `store` will read is sent for at once.
    """
    cdef uint32_t index
    cdef uint64_t entry
    cdef Child* child
    cdef int i, first
    search.child_count = 0
    while search.child_count < enough and has_waiting(search):
        index, first = search.waiting[search.best_level], search.child_count
        search.waiting[search.best_level] = search.next_waiting[index]
        prefetch(&search.nodes[search.next_waiting[index]])
        search.expand(search.nodes[index])
        for i in range(first, search.child_count):
            child = &search.children[i]
            child.parent, child.hash = index, hash_of(child.state)
            child.moves = min(255, child.moves + search.nodes[index].moves)
            prefetch(&search.slots[child.hash >> 64 - search.slot_bits])
    for i in range(search.child_count if enough > 1 else 0):
        child = &search.children[i]
        entry = search.slots[child.hash >> 64 - search.slot_bits]
        prefetch(&search.nodes[<uint32_t>entry])
        prefetch(group_count(search, child.likeness))


cdef inline void store(Search search, Child* child) noexcept nogil:
    """Store a state and queue it, unless it is known already."""
    cdef uint64_t tag = child.hash >> 32, slot = child.hash >> 64 - search.slot_bits
    cdef Node* known
    while search.slots[slot]:
        if search.slots[slot] >> 32 == tag:
            known = &search.nodes[<uint32_t>search.slots[slot]]
            if is_same(known.state, child.state):
                if search.earlier_is_better and child.lateness < known.lateness:
                    break
                return
        slot = slot + 1 & (<uint64_t>1 << search.slot_bits) - 1

    search.states += 1
    cdef uint32_t index = search.states
    search.slots[slot] = tag << 32 | index
    search.nodes[index] = Node(child.state, child.parent, child.step, child.moves, child.lateness)
    if child.score == 0:
        search.winner = index

    # Two groups may share a counter, and C leaves the order of calls in an expression open.
    cdef int likeness = count_in_group(search, child.likeness)
    cdef int family = count_in_group(search, child.family)
    cdef int level = min(
        search.rate(child)
        + search.penalties.move * child.moves // 8
        + search.penalties.family * family
        + search.penalties.likeness * likeness,
        LEVELS - 1,
    )
    search.next_waiting[index] = search.waiting[level]
    search.waiting[level] = index
    search.best_level = min(search.best_level, level)


cdef inline uint16_t* group_count(Search search, uint64_t group) noexcept nogil:
    """Groups may share a counter: that affects only the order of the search."""
    return &search.group_counts[group * 0x9E3779B97F4A7C15ULL >> 64 - search.slot_bits]


cdef inline int count_in_group(Search search, uint64_t group) noexcept nogil:
    """Count one more state, and return how many times the count has doubled."""
    cdef uint16_t* counter = group_count(search, group)
    counter[0] += counter[0] < 65535
    return highest(counter[0])


cdef bint grow(Search search, size_t memory) noexcept nogil:
    cdef int bits = search.slot_bits + 1 if search.slots else FIRST_SLOT_BITS
    cdef size_t size = <size_t>1 << bits, i, slot
    if bits > LAST_SLOT_BITS or size * BYTES_A_SLOT > memory or not (
        resize(<void**>&search.nodes, room(bits) * sizeof(Node))
        and resize(<void**>&search.next_waiting, room(bits) * sizeof(uint32_t))
        and resize(<void**>&search.group_counts, size * sizeof(uint16_t))
    ):
        return False
    cdef uint64_t* slots = <uint64_t*>calloc(size, sizeof(uint64_t))
    if not slots:
        return False
    ask_for_huge_pages(slots, size * sizeof(uint64_t))

    for i in reversed(range(size)):
        search.group_counts[i] = search.group_counts[i // 2] if search.slots else 0
    for i in range(size // 2 if search.slots else 0):
        if search.slots[i]:
            slot = search.slots[i] >> 64 - bits
            while slots[slot]:
                slot = slot + 1 & size - 1
            slots[slot] = search.slots[i]
    free(search.slots)
    search.slots, search.slot_bits = slots, bits
    return True


cdef inline size_t room(int slot_bits) noexcept nogil:
    return <size_t>3 << slot_bits - 2


cdef inline bint resize(void** block, size_t size) noexcept nogil:
    cdef void* moved = realloc(block[0], size)
    if moved:
        block[0] = moved
        ask_for_huge_pages(moved, size)
    return moved != NULL


cdef inline uint64_t hash_of(State state) noexcept nogil:
    cdef uint64_t middle = state.word1 * 0xA24BAED4963EE407ULL ^ state.word1 >> 27
    return mix(state.word0 + middle + mix(state.word2))


cdef inline bint is_same(State one, State other) noexcept nogil:
    return one.word0 == other.word0 and one.word1 == other.word1 and one.word2 == other.word2
