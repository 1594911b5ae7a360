"""The best-first search of a game with a waste.

A state is just the locked cards, the cards in stock and waste, and the cards at home.

An earlier place in the stock, or the same place in an earlier pass, can draw on to any later one
that is in step with it, so with limited passes only the earliest is kept. A place that is out of
step with a new pass is part of the state.
"""

from libc.stdint cimport uint8_t, uint64_t

from .bits cimport ANY_COLUMN, HOME, PACK, Cards, count, has, mix, only, set_of, take
from .choking cimport Floors, find_floors
from .counting cimport without_parent
from .locks cimport Locks, Stacks, lay_stacks, locks_of, unlocked
from .search cimport Child, Node, Search, State, add_child
from .talon cimport Order, Talon, near_cards, reach_of, read_talon, set_order
from .waste_moves cimport Columns, Moves, Sight, moves_from

from alleys.solver.kernels.conditions import WASTE_GAME, require

cdef enum:
    # A node's lateness has room for this many passes. Whole lots of them are part of the state.
    PASSES_A_LOT = 4
    NOTES = 4096

cdef struct Weights:
    int out  # for a card that is not home
    int column  # for a column of loose cards
    int stock  # for a card in the stock or the waste
    int drawn  # quarters for a card in a waste that will be turned again
    int last_pass

# The deepest waste for some talon, and the shown cards that it holds up.
cdef struct Note:
    Cards talon, held_up
    int deepest


cdef class WasteGame(Search):
    cdef Weights weights
    cdef Columns columns
    cdef Stacks stacks
    cdef Order order
    cdef int draw, passes
    cdef Cards reserve
    cdef Note notes[NOTES]
    cdef uint8_t draws_in[64]  # So many cards are so many whole draws, which spares a division.

    def __init__(self, layout, weights, kept_in_order=52):
        require(WASTE_GAME, layout)
        self.penalties = weights
        self.weights = weights
        self.columns = Columns(len(layout.columns), layout.fillers, layout.cards_come_back)
        self.draw = layout.draw

        talon = layout.waste + layout.stock
        self.reserve = set_of(talon[kept_in_order:])
        self.is_exact = not self.reserve
        # Freeing some cards changes where the others' passes end, so it lifts their limit too.
        self.passes = layout.passes if self.is_exact else 0
        self.earlier_is_better = self.passes != 0
        set_order(&self.order, talon[:kept_in_order], weights)
        for i in range(64):
            self.draws_in[i] = i // self.draw
        cdef Cards locked = lay_stacks(&self.stacks, layout, weights).locked
        cdef int turned = min(len(layout.waste), self.order.size)
        cdef int passes_done = layout.pass_number - 1 if self.passes else 0
        self.begin(
            self.state_of(locked, set_of(talon), layout.home, turned, passes_done),
            lateness_of(turned, passes_done),
        )

    cdef void expand(self, Node node) noexcept nogil:
        cdef Cards stock = stock_in(node.state), home = home_in(node.state)
        cdef Locks locks = locks_of(&self.stacks, locked_in(node.state))
        cdef Cards shown = PACK & ~(stock | home | locks.beneath)
        cdef Talon talon
        read_talon(&talon, &self.order, stock, self.passes != 0)
        talon.turned = node.lateness & 63
        cdef bint is_last_pass = self.passes == passes_done_in(&node) + 1
        cdef Cards in_reach = reach_of(&talon, self.draw, not is_last_pass)
        cdef Cards at_hand = stock & self.reserve
        cdef int deepest
        if is_last_pass:
            deepest = self.noted_deepest_waste(&talon, shown)
            if deepest < talon.turned:
                return
            in_reach &= talon.first[min(talon.size, deepest + 1)]
        elif not self.passes and self.draw == 1:
            at_hand, in_reach = at_hand | in_reach, 0

        cdef Moves moves = moves_from(
            &self.columns,
            Sight(locks.locked, shown, home, in_reach, near_cards(&talon, self.draw), at_hand),
        )
        while moves.homeward:
            self.offer(&node, &talon, locks, take(&moves.homeward), HOME)
        while moves.building:
            self.offer(&node, &talon, locks, take(&moves.building), ANY_COLUMN)

    cdef inline int noted_deepest_waste(self, Talon* talon, Cards shown) noexcept nogil:
        """Many states agree on all that it depends on: the talon, and the cards that holds up."""
        cdef Cards cards = talon.first[talon.size], above = cards
        cdef Floors floors
        cdef int doubling
        for doubling in range(4):
            above |= above << (4 << doubling)
        shown &= above
        cdef Note* note = &self.notes[mix(cards + mix(shown)) % NOTES]
        if note.talon != cards or note.held_up != shown:
            find_floors(&floors, talon, self.columns.width, shown, shown)
            note[0] = Note(cards, shown, floors.deepest)
        return note.deepest

    cdef inline void offer(
        self, Node* node, Talon* talon, Locks locks, int card, int target
    ) noexcept nogil:
        cdef Cards stock = stock_in(node.state), home = home_in(node.state)
        cdef int turned = talon.turned, passes_done = passes_done_in(node), drawn = 0
        if has(stock & ~self.reserve, card):
            turned = talon.place[card]
            drawn = turned + 1 - talon.turned
            if drawn < 0 or (self.is_out_of_step(drawn) and turned + 1 < talon.size):
                passes_done += self.passes != 0
            if drawn < 0:
                drawn += talon.size + 1
        locks = unlocked(&self.stacks, locks, card)
        stock &= ~only(card)
        home = home | only(card) if target == HOME else home & ~only(card)

        cdef Cards locked = locks.locked, shown = PACK & ~(stock | home | locks.beneath)
        cdef int score = (
            locks.cost
            + self.weights.out * (52 - count(home))
            + self.weights.stock * count(stock)
            + self.weights.column * without_parent(shown, shown & ~locked)
        )
        if self.passes == passes_done + 1:
            score += self.weights.last_pass + talon.burial[turned] // 2
        elif self.passes:
            score += self.weights.drawn * turned // 4

        cdef State state = self.state_of(locked, stock, home, turned, passes_done)
        cdef Child* child = add_child(self, state, card, target, score, home == PACK)
        child.lateness = lateness_of(turned, passes_done)
        child.moves = 1 + self.draws_in[drawn] // 4
        child.family = locked
        child.likeness = mix(locked) + (64 * count(stock) + passes_done if self.passes else home)

    cdef inline bint is_out_of_step(self, int cards) noexcept nogil:
        return self.draws_in[cards] * self.draw != cards

    cdef inline State state_of(
        self, Cards locked, Cards stock, Cards home, uint64_t turned, uint64_t passes_done
    ) noexcept nogil:
        if self.is_out_of_step(turned) and turned != count(stock & ~self.reserve):
            stock |= turned << 52
        return State(locked, stock, home | passes_done // PASSES_A_LOT << 52)


cdef inline int lateness_of(int turned, int passes_done) noexcept nogil:
    return passes_done % PASSES_A_LOT << 6 | turned


cdef inline int passes_done_in(Node* node) noexcept nogil:
    return PASSES_A_LOT * (node.state.word2 >> 52) + (node.lateness >> 6)


cdef inline Cards locked_in(State state) noexcept nogil:
    return state.word0


cdef inline Cards stock_in(State state) noexcept nogil:
    """With the waste. The bits above the cards may hold the place in the stock."""
    return state.word1 & PACK


cdef inline Cards home_in(State state) noexcept nogil:
    return state.word2 & PACK
