"""Beam search for a short win: of the tables that each number of moves reaches, keep the best few.

Every card must go home once, so those moves are not counted, and a card that comes back counts
two. Drawing can wait until a card is wanted, so a step is some draws and then a move. If no table
ever has to be passed over for want of width, no shorter win exists than the one found, or known.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcmp

from .bits cimport HOME, NO_CARD, PACK, Cards, due, has, highest, mix, only, take, tops
from .candidates cimport Candidate, Layer, Step, pop, push
from .colours cimport safe_cards
from .prospects cimport Prospect, Weights, prospect_of
from .table cimport (
    Rules, Table, can_turn, move, next_in_run, safe_card, set_table, takes, turn, waste_top,
)

cdef enum:
    MOST_DRAWS = 70  # Twice round the longest stock.

cdef struct Kept:
    Table table
    Step step


cdef class Beam:
    cdef readonly bint is_complete
    cdef readonly uint32_t states
    cdef Rules rules
    cdef Table start
    cdef Weights weights
    cdef Layer* layers
    cdef Kept* kept  # Counted from 1, so that 0 can mean none.
    cdef uint32_t* slots
    cdef uint32_t* group_counts
    cdef uint64_t slot_mask
    cdef int width, limit, cost, taken
    cdef uint32_t winner
    cdef bint is_out_of_memory

    def __init__(self, layout, weights, int width, int limit):
        set_table(&self.start, &self.rules, layout)
        self.weights, self.width, self.limit, self.is_complete = weights, width, limit, True
        cdef size_t most = <size_t>width * limit + 1
        self.slot_mask = (1 << int(2 * most).bit_length()) - 1
        self.layers = <Layer*>calloc(limit + 1, sizeof(Layer))
        self.kept = <Kept*>realloc(NULL, most * sizeof(Kept))
        self.slots = <uint32_t*>calloc(self.slot_mask + 1, sizeof(uint32_t))
        self.group_counts = <uint32_t*>calloc(self.slot_mask + 1, sizeof(uint32_t))
        if not (self.layers and self.kept and self.slots and self.group_counts):
            raise MemoryError
        self.offer(self.start, Step(0, 0, NO_CARD, 0), 0)

    def __dealloc__(self):
        for cost in range(self.limit if self.layers else 0):
            free(self.layers[cost].heap)
        free(self.layers)
        free(self.kept)
        free(self.slots)
        free(self.group_counts)

    @staticmethod
    def memory(width, limit):
        # Each state that is kept has its slots, and leaves a few dozen candidates waiting.
        return width * limit * (sizeof(Kept) + 32 + 24 * sizeof(Candidate))

    def advance(self, uint32_t states):
        cdef uint32_t until = self.states + states
        with nogil:
            while self.states < until and self.cost < self.limit and not self.winner:
                self.take_one()
        if self.is_out_of_memory:
            raise MemoryError
        return self.cost < self.limit and not self.winner

    def steps(self):
        cdef Table table = self.start
        cdef uint32_t index = self.winner
        cdef Step* step
        way, found = [], []
        while index:
            way.append(index)
            index = self.kept[index].step.parent
        for index in reversed(way):
            step = &self.kept[index].step
            make(&table, step[0])
            found += [(NO_CARD, 0)] * step.draws + [(step.card, step.target)] * (step.card < 52)
            while (card := safe_card(&table, PACK)) != NO_CARD:
                found.append((card, HOME))
                move(&table, card, HOME)
        return found

    cdef void take_one(self) noexcept nogil:
        cdef Layer* layer = &self.layers[self.cost]
        if not layer.size or self.taken == self.width:
            self.is_complete &= not layer.size
            free(layer.heap)
            layer.heap, self.cost, self.taken = NULL, self.cost + 1, 0
            return
        cdef Candidate best = pop(layer)
        # Tables that are alike would fill the beam, and all run into the same dead end.
        cdef uint32_t* family = &self.group_counts[best.family & self.slot_mask]
        cdef uint32_t* likeness = &self.group_counts[best.likeness & self.slot_mask]
        cdef int crowding = (
            self.weights.family * highest(family[0] + 1)
            + self.weights.likeness * highest(likeness[0] + 1)
        )
        if crowding > best.crowding:
            best.score, best.crowding = best.score + crowding - best.crowding, crowding
            push(layer, best)
            return
        cdef Kept* kept = &self.kept[self.states + 1]
        kept.step = best.step
        kept.table = self.kept[kept.step.parent].table if kept.step.parent else self.start
        make(&kept.table, kept.step)
        send_safe_cards_home(&kept.table)
        cdef uint64_t slot = hash_of(&kept.table) & self.slot_mask
        while self.slots[slot]:
            if is_same(&self.kept[self.slots[slot]].table, &kept.table):
                return
            slot = slot + 1 & self.slot_mask
        self.states += 1
        self.taken += 1
        family[0] += 1
        likeness[0] += 1
        self.slots[slot] = self.states
        if kept.table.home == PACK:
            self.winner = self.states
        else:
            self.expand(&kept.table)

    cdef void expand(self, Table* table) noexcept nogil:
        cdef Cards free_cards = table.reserve, met = 0
        cdef int column, card, draws
        if self.rules.cards_come_back:
            free_cards |= tops(table.home) & ~safe_cards(table.home)
        while free_cards:
            self.try_card(table, take(&free_cards), 0, True)
        for column in range(self.rules.width):
            card = table.end[column]
            while card != NO_CARD:
                self.try_card(table, card, 0, card == table.end[column])
                card = next_in_run(table, card)
        if self.rules.onto_columns:
            if table.turned < table.size:
                self.offer(table[0], Step(self.states, 1, NO_CARD, 0), 1)
            return
        # The next time that a card comes round costs more, and leaves the same table or a worse.
        cdef Table turned = table[0]
        for draws in range(MOST_DRAWS):
            card = waste_top(&turned)
            if card != NO_CARD and not has(met, card):
                met |= only(card)
                self.try_card(&turned, card, draws, True)
            if not can_turn(&turned) or turned.pass_number > table.pass_number + 1:
                break
            turn(&turned)

    cdef void try_card(self, Table* table, int card, int draws, bint is_alone) noexcept nogil:
        """`table` has had its draws."""
        cdef int column, cost = draws + 1 + has(table.home, card)
        cdef bint order_matters = self.rules.onto_columns and table.turned < table.size
        cdef bint wants_space = table.under[card] != NO_CARD or table.column[card] >= 13
        if is_alone and has(due(table.home), card):
            self.offer(table[0], Step(self.states, draws, card, HOME), draws)
        for column in range(self.rules.width):
            if not takes(table, column, card):
                continue
            if table.end[column] == NO_CARD:
                if not (wants_space or order_matters):
                    continue
                wants_space = False
            self.offer(table[0], Step(self.states, draws, card, column), cost)

    cdef inline void offer(self, Table table, Step step, int cost) noexcept nogil:
        if step.card != NO_CARD:
            move(&table, step.card, step.target)
        elif step.draws:
            turn(&table)
        send_safe_cards_home(&table)
        cdef Prospect prospect = prospect_of(&table, &self.weights)
        if self.cost + cost + prospect.least >= self.limit:
            return
        cdef uint64_t family = mix(prospect.misplaced + mix(table.face_down + table.reserve + 1))
        cdef uint64_t likeness = mix(family + table.size + mix(table.home))
        cdef Candidate candidate = Candidate(prospect.score, 0, family >> 32, likeness >> 32, step)
        self.is_out_of_memory |= not push(&self.layers[self.cost + cost], candidate)


cdef inline void make(Table* table, Step step) noexcept nogil:
    for _ in range(step.draws):
        turn(table)
    if step.card != NO_CARD:
        move(table, step.card, step.target)


cdef inline void send_safe_cards_home(Table* table) noexcept nogil:
    cdef int card
    while (card := safe_card(table, PACK)) != NO_CARD:
        move(table, card, HOME)


cdef inline uint64_t hash_of(Table* table) noexcept nogil:
    cdef uint64_t found = table.home + 64 * table.turned + table.size
    cdef int card
    for card in range(52):
        found = found * 67 + table.under[card]
    return mix(found)


cdef inline bint is_same(Table* one, Table* other) noexcept nogil:
    """Whatever the order of the columns, unless the stock is yet to be dealt along them."""
    if one.home != other.home or one.reserve != other.reserve or one.face_down != other.face_down:
        return False
    if one.turned != other.turned or one.size != other.size:
        return False
    if one.rules.passes and one.pass_number != other.pass_number:
        return False
    if one.rules.onto_columns and one.turned < one.size and memcmp(one.column, other.column, 52):
        return False
    return not memcmp(one.under, other.under, 52) and not memcmp(one.talon, other.talon, one.size)
