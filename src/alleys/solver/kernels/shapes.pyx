"""What the two searches of an open game share: the shapes that its columns can take."""

from .bits cimport NO_CARD, Cards, has, mix, only, set_of

from alleys.solver.kernels.conditions import OPEN_GAME, require


cdef class OpenSearch(Search):
    cdef list lay_out(self, layout, weights):
        """Number and score every shape, and return those that the columns start with."""
        require(OPEN_GAME, layout)
        self.penalties = weights
        self.weights = weights
        self.width = len(layout.columns)
        self.fillers = layout.fillers
        self.reserve = set_of(layout.reserve)

        cdef int rank, card, shape
        cdef Cards dealt
        for rank in range(13):
            self.add_shapes(lone_shape(rank), NO_CARD, rank, NO_SHAPE)
        start = []
        for column in layout.columns:
            shape, dealt = NO_SHAPE, 0
            for card in column:
                dealt |= only(card)
                if not shape and has(self.fillers, card):
                    shape = lone_shape(card >> 2)
                elif shape and self.shapes[shape].rank == (card >> 2) + 1:
                    shape += 1
                else:
                    shape = self.add_shapes(dealt_shape(card), card, card >> 2, shape)
                    for rank in range((card >> 2) + 1):
                        self.shapes[shape + rank].dealt = dealt
            start.append(shape)
        return start

    cdef int add_shapes(self, int first, int card, int rank, int beneath) noexcept:
        """Fill in the shape that puts a card on `beneath`, and those of each run built on it."""
        cdef Shape under = self.shapes[beneath]
        cdef int low = min(under.rank, lowest(under.dealt | only(51)) >> 2) if beneath else 13
        cdef int cost = self.weights.column, built
        if beneath:
            cost = under.cost + self.weights.out_of_order
            cost += self.weights.gap * max(0, rank - low) // 4
        for built in range(rank + 1):
            if built:
                cost += self.weights.built + self.weights.covering * (rank - built > low)
            self.shapes[first + built] = Shape(
                dealt=0,
                hash=mix(first + built),
                cost=cost,
                lifted=first + built - 1 if built else beneath,
                rank=rank - built,
                card=NO_CARD if built else card,
            )
        return first
