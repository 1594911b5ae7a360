"""A breadth-first search of a game with a waste, which is quick to prove a loss.

The talon only shrinks, so the states fall into layers by its size, and each layer follows from
the last alone. All the states with one talon are made together. The talon is then read once for
them all, and a repeat is found in a table small enough to stay in the cache.
"""

from libc.stdint cimport uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free

from .bits cimport ANY_COLUMN, HOME, PACK, Cards, count, due, has, lowest, only, set_of, take
from .choking cimport Floors, deepest_waste, find_floors
from .colours cimport safe_cards
from .counting cimport to_spare, without_parent
from .growing cimport Array, Memory, make_room
from .layers cimport (
    SCORES, Batch, Layer, Merge, State, batch_in, keep_best, next_talon, seek, state_in,
)
from .locks cimport Locks, Stacks, lay_stacks, unlocked
from .search cimport Status
from .talon cimport Order, Talon, near_cards, reach_of, read_talon, set_order
from .waste_moves cimport Columns, Moves, Sight, moves_from

from alleys.solver.kernels.conditions import SWEEP, require

cdef enum:
    SLOT_BITS = 13
    MOST_STATES = 2_000_000_000

# How a state was reached. Only this is kept of the states in earlier layers.
cdef struct Link:
    uint32_t parent
    uint16_t card, target

cdef struct Weights:
    int out  # for a card that is not home
    int column  # for a column of loose cards


cdef class Sweep:
    cdef readonly uint32_t states
    cdef uint32_t expanded, width
    cdef Status status, ending
    cdef Weights weights
    cdef Columns columns
    cdef Stacks stacks
    cdef Order order
    cdef int draw
    cdef bint goes_round
    cdef State start
    cdef Cards whole_talon

    cdef Memory heap
    cdef Array links
    cdef Layer last, layer
    cdef Merge merge
    cdef uint32_t slots[1 << SLOT_BITS]

    # The batch being made.
    cdef Batch batch
    cdef Talon talon
    cdef Floors floors
    cdef Cards reach[53]  # For each size of its waste.
    cdef int place  # In the order, of the next card that it may have come from playing.

    is_exact = True

    def __init__(self, layout, weights, width=None):
        require(SWEEP, layout)
        self.weights, self.width, self.ending = weights, width or 0, Status.EXHAUSTED
        self.columns = Columns(len(layout.columns), layout.fillers, layout.cards_come_back)
        self.draw, self.goes_round = layout.draw, not layout.passes
        self.start.locks, self.start.home = lay_stacks(&self.stacks, layout, weights), layout.home
        set_order(&self.order, layout.waste + layout.stock, weights)
        self.whole_talon = set_of(layout.waste + layout.stock)
        self.merge.talon = [PACK] * 52
        self.layer.first_state, self.heap.allowed = 1, <size_t>-1
        self.open_batch(self.whole_talon)
        self.turn_to(len(layout.waste))
        self.store(self.start.locks, self.start.home, Link(0, 0, 0))

    def __dealloc__(self):
        free(self.links.items)
        free(self.last.states.items)
        free(self.last.batches.items)
        free(self.layer.states.items)
        free(self.layer.batches.items)

    @property
    def memory(self):
        return self.heap.used

    def advance(self, uint32_t states, size_t memory):
        cdef uint32_t until = self.states + states
        self.heap.allowed = memory
        with nogil:
            while self.status == Status.GOING and self.states < until:
                if self.expanded < self.states:
                    self.expanded += 1
                    self.expand(self.expanded)
                elif not self.play_from_last_layer():
                    self.next_batch()
        return self.status

    def steps(self):
        cdef Link* links = <Link*>self.links.items
        cdef uint32_t index = self.states  # Nothing is stored after a win.
        made = []
        while index > 1:
            made.append((links[index].card, links[index].target))
            index = links[index].parent

        cdef Locks locks = self.start.locks
        cdef Cards home = self.start.home, talon = self.whole_talon, going
        cdef int card
        steps = []
        for card, target in reversed(made):
            steps.append((card, target))
            if has(home, card):
                home ^= only(card)
                continue
            locks, talon = unlocked(&self.stacks, locks, card), talon & ~only(card)
            home |= only(card) if target == HOME else 0
            while going := self.next_home(locks, home, talon):
                steps.append((lowest(going), HOME))
                locks, home = unlocked(&self.stacks, locks, lowest(going)), home | going
        return steps

    cdef void next_batch(self) noexcept nogil:
        cdef size_t size = (self.layer.batch_count + 1) * sizeof(Batch)
        if self.batch.plays and self.has_room(&self.layer.batches, size):
            self.batch.end = self.states + 1
            batch_in(&self.layer, self.layer.batch_count)[0] = self.batch
            self.layer.batch_count += 1
        cdef Cards talon = next_talon(&self.merge, &self.order)
        if talon == PACK and self.layer.batch_count:
            self.next_layer()
            talon = next_talon(&self.merge, &self.order)
        if talon != PACK:
            self.open_batch(talon)
        elif self.status == Status.GOING:
            self.status = self.ending

    cdef void next_layer(self) noexcept nogil:
        cdef int place
        self.last, self.layer = self.layer, self.last
        self.layer.first_state, self.layer.batch_count = self.states + 1, 0
        if 0 < self.width < self.last.batch_count:
            keep_best(&self.last, self.width)
            self.ending = Status.GAVE_UP
        for place in range(self.order.size):
            seek(&self.merge, &self.last, &self.order, place, 0)

    cdef void open_batch(self, Cards talon) noexcept nogil:
        cdef Cards shown
        self.batch, self.place = Batch(talon, 0, self.states + 1, 0, SCORES - 1), 0
        read_talon(&self.talon, &self.order, talon, not self.goes_round)
        if not self.goes_round:
            shown = ~(talon | self.start.locks.beneath)
            find_floors(&self.floors, &self.talon, self.columns.width, shown, ~talon)

    cdef inline void turn_to(self, int turned) noexcept nogil:
        self.talon.turned = turned
        self.reach[turned] = reach_of(&self.talon, self.draw, self.goes_round)

    cdef bint play_from_last_layer(self) noexcept nogil:
        """Play the next card whose going leaves this talon, from every state that can."""
        while self.place < self.order.size and self.merge.talon[self.place] != self.batch.talon:
            self.place += 1
        if self.place == self.order.size:
            return False
        cdef int card = self.order.cards[self.place]
        cdef uint32_t index = self.merge.batch[self.place]
        cdef Batch* source = batch_in(&self.last, index)
        cdef State* state
        seek(&self.merge, &self.last, &self.order, self.place, index + 1)
        self.turn_to(self.talon.place[card])
        if not self.goes_round and self.talon.turned > self.floors.deepest:
            return True
        for index in range(source.first, source.end):
            state = state_in(&self.last, index)
            if has(state.plays.homeward, card):
                self.arrive(state.locks, state.home | only(card), Link(index, card, HOME))
            if has(state.plays.building, card):
                self.arrive(state.locks, state.home, Link(index, card, ANY_COLUMN))
        return True

    cdef void expand(self, uint32_t index) noexcept nogil:
        """Note what a state can play from the talon, and make its other moves."""
        cdef State* state = state_in(&self.layer, index)
        cdef Locks locks = state.locks
        cdef Cards home = state.home, shown = PACK & ~(self.batch.talon | home | locks.beneath)
        cdef Cards near = near_cards(&self.talon, self.draw), in_reach = state.plays.building
        cdef Moves moves = moves_from(
            &self.columns, Sight(locks.locked, shown, home, in_reach, near, 0)
        )
        state.plays = Moves(moves.homeward & in_reach, moves.building & in_reach)
        if state.plays.homeward | state.plays.building:
            self.batch.plays |= state.plays.homeward | state.plays.building
            if self.width:
                self.batch.score = min(self.batch.score, self.score(locks, shown, home))

        cdef Cards homeward = moves.homeward & shown, building = moves.building & (shown | home)
        cdef int card
        while homeward:
            card = take(&homeward)
            self.arrive(
                unlocked(&self.stacks, locks, card), home | only(card), Link(index, card, HOME)
            )
        while building:
            card = take(&building)
            if has(home, card):
                self.store(locks, home ^ only(card), Link(index, card, ANY_COLUMN))
            else:
                self.arrive(
                    unlocked(&self.stacks, locks, card), home, Link(index, card, ANY_COLUMN)
                )

    cdef inline int score(self, Locks locks, Cards shown, Cards home) noexcept nogil:
        return (
            locks.cost
            + self.weights.out * (52 - count(home))
            + self.weights.column * without_parent(shown, shown & ~locks.locked)
            + (0 if self.goes_round else self.talon.burial[self.talon.turned] // 2)
        )

    cdef inline void arrive(self, Locks locks, Cards home, Link link) noexcept nogil:
        cdef Cards going
        while going := self.next_home(locks, home, self.batch.talon):
            locks, home = unlocked(&self.stacks, locks, lowest(going)), home | going
        self.store(locks, home, link)

    cdef inline Cards next_home(self, Locks locks, Cards home, Cards talon) noexcept nogil:
        """A card that goes home at once after any move but a coming back, or none.

        It is safe, or else it is loose and so can come straight back. Nothing is lost then, and
        all the states that differ only in which of these cards went home become one.
        """
        cdef Cards shown = PACK & ~(talon | home | locks.beneath), loose = shown & ~locks.locked
        cdef Cards going = due(home) & shown
        if going:
            going &= to_spare(shown, loose, 1)
            going &= safe_cards(home) | (loose if self.columns.cards_come_back else 0)
        return going & -going

    cdef inline void store(self, Locks locks, Cards home, Link link) noexcept nogil:
        """Store a state for the cards that it has in reach and no other with its table has.

        Once a card is played from the talon, it no longer matters how far the stock was turned.
        """
        cdef uint64_t key = (locks.locked * 0x9E3779B97F4A7C15ULL + home) * 0xD6E8FEB86659FD93ULL
        cdef uint32_t* slot = &self.slots[key >> 64 - SLOT_BITS]
        cdef uint32_t index = slot[0]
        cdef Cards in_reach = self.reach[self.talon.turned]
        cdef State* known
        while index >= self.batch.first:
            known = state_in(&self.layer, index)
            if known.locks.locked == locks.locked and known.home == home:
                in_reach &= ~self.reach[known.turned]
                if not in_reach:
                    return
            index = known.same_slot
        cdef int turned = self.talon.turned, deepest
        if not self.goes_round:
            deepest = deepest_waste(&self.floors, ~(self.batch.talon | locks.beneath), turned)
            if deepest < turned:
                return
            in_reach &= self.talon.first[deepest]

        index = self.states + 1
        if (
            self.status == Status.GOING
            and self.has_room(&self.links, (index + 1) * sizeof(Link))
            and self.has_room(
                &self.layer.states, (index + 1 - self.layer.first_state) * sizeof(State)
            )
        ):
            (<Link*>self.links.items)[index] = link
            state_in(&self.layer, index)[0] = State(
                locks, home, Moves(in_reach, in_reach), slot[0], turned
            )
            slot[0] = self.states = index
            if home == PACK:
                self.status = Status.WON

    cdef inline bint has_room(self, Array* array, size_t size) noexcept nogil:
        if self.states < MOST_STATES and make_room(array, size, &self.heap):
            return True
        self.status = Status.FULL
        return False
