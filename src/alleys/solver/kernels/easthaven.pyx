"""The search of a game whose stock is dealt along its columns.

Two bits seat each card: as dealt (or yet to be), on either twin, or neither. The third word
names the bottom card of each column that has lost the one it started with, and counts the
deals. A card with no seat that is no bottom card is home.

While there is stock, every move is tried, since a deal treats each column differently. After
that, spaces are alike, and a run is split only to uncover a card that is due: any other use of
the uncovered card is served as well by the twin or the space that the run would have gone to.
"""

from libc.stdint cimport uint8_t, uint64_t

from .bits cimport (
    HOME, NO_CARD, PACK, Cards, count, due, has, highest, lowest, mix, only, take, tops,
)
from .colours cimport parents, safe_cards
from .search cimport Child, Node, Search, State, add_child

cdef enum:
    WIDTH = 7
    DEALS_SHIFT = 6 * WIDTH

cdef struct Weights:
    int out  # for a card that is not home
    int stock  # for a card in the stock
    int out_of_order  # for a card that lies as dealt, and could not be put back

cdef struct Column:
    uint8_t cards[52]
    int height, end
    int run  # Where the cards that can be lifted begin.


cdef class Easthaven(Search):
    cdef Weights weights
    cdef uint8_t arrivals[WIDTH][52]  # A column's first cards, then its share of the stock.
    cdef int first_height[WIDTH]
    cdef int stock_size

    def __init__(self, layout, weights):
        self.is_exact = True
        self.pace = weights
        self.weights = weights
        self.stock_size = len(layout.stock)
        cdef State state = State(0, layout.home, 0)
        cdef int index, depth, card, under, down
        for index, (column, down) in enumerate(zip(layout.columns, layout.down)):
            self.first_height[index] = len(column)
            for depth, card in enumerate(column + layout.stock[index::WIDTH]):
                self.arrivals[index][depth] = card
            under = NO_CARD
            for depth, card in enumerate(column):
                if (depth > down or not depth + down) and takes(under, card):
                    state = put(state, card, under, index)
                under = card
        self.begin(state, 0)

    cdef void expand(self, Node node) noexcept nogil:
        cdef State state = node.state, lifted
        cdef Column columns[WIDTH]
        cdef Column* column
        cdef Cards home = state.b & ~state.a, ends = 0
        cdef int index, depth, card
        self.lay_out(state, columns)
        for index in range(WIDTH):
            if columns[index].height:
                home &= ~only(columns[index].cards[0])
                ends |= only(columns[index].end)

        cdef Cards forced = ends & due(home) & safe_cards(home)
        for index in range(WIDTH):
            card = columns[index].end
            if has(forced & -forced if forced else due(home), card):
                lifted = state if columns[index].height > 1 else cleared(state, index)
                self.offer(unseated(lifted, card), home | only(card), card, HOME)
        if forced:
            return

        cdef bint has_stock = WIDTH * <int>(state.c >> DEALS_SHIFT) < self.stock_size
        for index in range(WIDTH):
            column = &columns[index]
            for depth in range(column.run, column.height):
                if has_stock or depth == column.run or has(due(home), column.cards[depth - 1]):
                    lifted = state if depth else cleared(state, index)
                    self.build(lifted, home, columns, column.cards[depth], has_stock, depth > 0)
        cdef Cards back = tops(home) & ~safe_cards(home)
        while back:
            card = take(&back)
            self.build(state, home ^ only(card), columns, card, has_stock, True)
        if has_stock:
            self.offer(self.after_deal(state, columns), home, NO_CARD, 0)

    cdef inline void build(
        self, State state, Cards home, Column* columns, int card, bint has_stock, bint wants_space
    ) noexcept nogil:
        cdef int index, end
        for index in range(WIDTH):
            end = columns[index].end
            if takes(end, card) and (end != NO_CARD or has_stock or wants_space):
                self.offer(put(state, card, end, index), home, card, index)
                wants_space &= end != NO_CARD

    cdef inline State after_deal(self, State state, Column* columns) noexcept nogil:
        cdef int deals = state.c >> DEALS_SHIFT, index, card
        state.c += <uint64_t>1 << DEALS_SHIFT
        for index in range(min(WIDTH, self.stock_size - WIDTH * deals)):
            card = self.arrivals[index][self.first_height[index] + deals]
            if takes(columns[index].end, card):
                state = put(state, card, columns[index].end, index)
        return state

    cdef inline void lay_out(self, State state, Column* columns) noexcept nogil:
        cdef uint8_t rider[52]
        cdef Cards built = state.a, ridden = 0, twins
        cdef Column* column
        cdef int card, parent, index, i, arrived, deals = state.c >> DEALS_SHIFT
        while built:
            card = take(&built)
            twins = parents(only(card))
            parent = highest(twins) if has(state.b, card) else lowest(twins)
            rider[parent] = card
            ridden |= only(parent)
        for index in range(WIDTH):
            column = &columns[index]
            column.height, column.run, column.end = 0, 0, NO_CARD
            arrived = min(deals, (self.stock_size + WIDTH - 1 - index) // WIDTH)
            for i in range(-1, self.first_height[index] + arrived):
                card = <int>(state.c >> 6 * index & 63) - 1 if i < 0 else self.arrivals[index][i]
                if card < 0 or (i >= 0 and has(state.a | state.b, card)):
                    continue
                column.run = column.height
                while True:
                    column.end = column.cards[column.height] = card
                    column.height += 1
                    if not has(ridden, card):
                        break
                    card = rider[card]

    cdef inline void offer(self, State state, Cards home, int card, int target) noexcept nogil:
        cdef int deals = state.c >> DEALS_SHIFT, stock = max(0, self.stock_size - WIDTH * deals)
        cdef int score = (
            self.weights.out * (52 - count(home))
            + self.weights.stock * stock
            + self.weights.out_of_order * (52 - count(state.a | state.b) - stock)
        )
        cdef Child* child = add_child(self, state, card, target, score, home == PACK)
        child.family = deals + 1
        child.likeness = mix(state.a | state.b) + deals


cdef inline bint takes(int end, int card) noexcept nogil:
    return end == NO_CARD or has(parents(only(card)), end)


cdef inline State unseated(State state, int card) noexcept nogil:
    return State(state.a & ~only(card), state.b | only(card), state.c)


cdef inline State cleared(State state, int column) noexcept nogil:
    return State(state.a, state.b, state.c & ~(<uint64_t>63 << 6 * column))


cdef inline State put(State state, int card, int end, int column) noexcept nogil:
    state = unseated(state, card)
    if end == NO_CARD:
        state.c |= <uint64_t>(card + 1) << 6 * column
    else:
        # The second bit tells hearts from diamonds, and spades from clubs.
        state.a |= only(card)
        state.b ^= 0 if end & 2 else only(card)
    return state
