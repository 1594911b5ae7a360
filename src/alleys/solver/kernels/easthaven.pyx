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

from alleys.solver.kernels.conditions import DEALT_ALONG, require

cdef enum:
    WIDTH = 7
    DEALS_SHIFT = 6 * WIDTH

cdef struct Weights:
    int out  # for a card that is not home
    int stock  # for a card in the stock
    int out_of_order  # for a card that lies as dealt, and could not be put back

# A state, unpacked.
cdef struct Seats:
    Cards built  # The cards that lie on a parent.
    Cards marked  # Of those, the ones on the higher twin. Of the others, the ones with no seat.
    uint64_t bottoms  # Six bits a column: 1 more than its new bottom card, or 0.
    int deals

cdef struct Column:
    uint8_t cards[52]
    int height, end
    int run  # Where the cards that can be lifted begin.


cdef class Easthaven(Search):
    cdef Weights weights
    cdef uint8_t arrivals[WIDTH][52]  # A column's first cards, then its share of the stock.
    cdef int first_height[WIDTH]
    cdef int stock_size
    cdef Cards fillers
    cdef bint cards_come_back

    def __init__(self, layout, weights):
        require(DEALT_ALONG, layout)
        self.is_exact = True
        self.fillers, self.cards_come_back = layout.fillers, layout.cards_come_back
        self.penalties = weights
        self.weights = weights
        self.stock_size = len(layout.stock)
        cdef Seats seats = Seats(0, layout.home, 0, 0)
        cdef int index, depth, card, under, down
        for index, (column, down) in enumerate(zip(layout.columns, layout.down)):
            self.first_height[index] = len(column)
            for depth, card in enumerate(column + layout.stock[index::WIDTH]):
                self.arrivals[index][depth] = card
            under = NO_CARD
            for depth, card in enumerate(column):
                if (depth > down or not depth + down) and self.takes(under, card):
                    seats = put(seats, card, under, index)
                under = card
        self.begin(pack(seats), 0)

    cdef void expand(self, Node node) noexcept nogil:
        cdef Seats seats = unpack(node.state), lifted
        cdef Column columns[WIDTH]
        cdef Column* column
        cdef Cards home = seats.marked & ~seats.built, ends = 0
        cdef int index, depth, card
        self.lay_out(seats, columns)
        for index in range(WIDTH):
            if columns[index].height:
                home &= ~only(columns[index].cards[0])
                ends |= only(columns[index].end)

        cdef Cards forced = ends & due(home) & safe_cards(home)
        for index in range(WIDTH):
            card = columns[index].end
            if has(forced & -forced if forced else due(home), card):
                lifted = seats if columns[index].height > 1 else cleared(seats, index)
                self.offer(unseated(lifted, card), home | only(card), card, HOME)
        if forced:
            return

        cdef bint has_stock = WIDTH * seats.deals < self.stock_size
        for index in range(WIDTH):
            column = &columns[index]
            for depth in range(column.run, column.height):
                if has_stock or depth == column.run or has(due(home), column.cards[depth - 1]):
                    lifted = seats if depth else cleared(seats, index)
                    self.build(lifted, home, columns, column.cards[depth], has_stock, depth > 0)
        cdef Cards back = tops(home) & ~safe_cards(home) if self.cards_come_back else 0
        while back:
            card = take(&back)
            self.build(seats, home ^ only(card), columns, card, has_stock, True)
        if has_stock:
            self.offer(self.after_deal(seats, columns), home, NO_CARD, 0)

    cdef inline void build(
        self, Seats seats, Cards home, Column* columns, int card, bint has_stock, bint wants_space
    ) noexcept nogil:
        cdef int index, end
        for index in range(WIDTH):
            end = columns[index].end
            if self.takes(end, card) and (end != NO_CARD or has_stock or wants_space):
                self.offer(put(seats, card, end, index), home, card, index)
                wants_space &= end != NO_CARD

    cdef inline bint takes(self, int end, int card) noexcept nogil:
        return has(self.fillers, card) if end == NO_CARD else has(parents(only(card)), end)

    cdef inline Seats after_deal(self, Seats seats, Column* columns) noexcept nogil:
        cdef int deals = seats.deals, index, card
        seats.deals += 1
        for index in range(min(WIDTH, self.stock_size - WIDTH * deals)):
            card = self.arrivals[index][self.first_height[index] + deals]
            if self.takes(columns[index].end, card):
                seats = put(seats, card, columns[index].end, index)
        return seats

    cdef inline void lay_out(self, Seats seats, Column* columns) noexcept nogil:
        cdef uint8_t rider[52]
        cdef Cards built = seats.built, ridden = 0, twins
        cdef Column* column
        cdef int card, parent, index, i, arrived, deals = seats.deals
        while built:
            card = take(&built)
            twins = parents(only(card))
            parent = highest(twins) if has(seats.marked, card) else lowest(twins)
            rider[parent] = card
            ridden |= only(parent)
        for index in range(WIDTH):
            column = &columns[index]
            column.height, column.run, column.end = 0, 0, NO_CARD
            arrived = min(deals, (self.stock_size + WIDTH - 1 - index) // WIDTH)
            for i in range(-1, self.first_height[index] + arrived):
                card = new_bottom(seats, index) if i < 0 else self.arrivals[index][i]
                if card < 0 or (i >= 0 and has(seats.built | seats.marked, card)):
                    continue
                column.run = column.height
                while True:
                    column.end = column.cards[column.height] = card
                    column.height += 1
                    if not has(ridden, card):
                        break
                    card = rider[card]

    cdef inline void offer(self, Seats seats, Cards home, int card, int target) noexcept nogil:
        cdef int deals = seats.deals, stock = max(0, self.stock_size - WIDTH * deals)
        cdef int score = (
            self.weights.out * (52 - count(home))
            + self.weights.stock * stock
            + self.weights.out_of_order * (52 - count(seats.built | seats.marked) - stock)
        )
        cdef Child* child = add_child(self, pack(seats), card, target, score, home == PACK)
        child.family = deals + 1
        child.likeness = mix(seats.built | seats.marked) + deals


cdef inline State pack(Seats seats) noexcept nogil:
    cdef uint64_t deals = seats.deals
    return State(seats.built, seats.marked, seats.bottoms | deals << DEALS_SHIFT)


cdef inline Seats unpack(State state) noexcept nogil:
    cdef uint64_t bottoms = state.word2 & only(DEALS_SHIFT) - 1
    return Seats(state.word0, state.word1, bottoms, state.word2 >> DEALS_SHIFT)


cdef inline int new_bottom(Seats seats, int column) noexcept nogil:
    """-1 if the column has none."""
    return <int>(seats.bottoms >> 6 * column & 63) - 1


cdef inline Seats unseated(Seats seats, int card) noexcept nogil:
    seats.built &= ~only(card)
    seats.marked |= only(card)
    return seats


cdef inline Seats cleared(Seats seats, int column) noexcept nogil:
    seats.bottoms &= ~(<uint64_t>63 << 6 * column)
    return seats


cdef inline Seats put(Seats seats, int card, int end, int column) noexcept nogil:
    seats = unseated(seats, card)
    if end == NO_CARD:
        seats.bottoms |= <uint64_t>(card + 1) << 6 * column
    else:
        # The mark tells hearts from diamonds, and spades from clubs.
        seats.built |= only(card)
        seats.marked ^= 0 if end & 2 else only(card)
    return seats
