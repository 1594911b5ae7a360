"""The exact search of an open game.

Each card has a seat of three bits, one in each word of the state. Seats say nothing of which
column is which, so positions that differ only in the order of their columns are one state.
A stepping stone that has just been laid is part of the state: the next move must be onto it.
"""

from .bits cimport (
    CLUBS, HOME, NO_CARD, PACK, SPACE, Cards, count, due, has, leading_home, mix, of_rank, only,
    take, whole_ranks,
)
from .search cimport Child, Node, add_child
from .shapes cimport (
    OpenSearch, Shape, dealt_shape, lone_shape, names_of, one_of_each, safe_cards, stepping_stones,
)

cdef enum:
    HOME_AS = 56  # In a step, with the suit that the card goes home as added.


cdef class OpenGame(OpenSearch):
    def __init__(self, layout, weights, guide=(), pools=True):
        self.is_exact = True
        self.lay_out(layout, weights)
        self.pool = self.reserve if pools else 0
        cdef Seats seats = Seats(layout.home, layout.home, PACK, -1)
        cdef int card, under, suits
        for column in layout.columns:
            if column and has(self.fillers, column[0]):
                seats = seated(seats, column[0], IN_SPACE)
            for under, card in zip([NO_CARD, *column], column):
                self.dealt_on[card] = under
                if under >> 2 == (card >> 2) + 1:
                    seats = seated(seats, card, under & 3)
                for suits in range(16):
                    if has(suits, card & 3):
                        self.beneath[card >> 2][suits] |= only(under)
        for card in range(53):
            self.guide[card] = PACK
        cdef Cards dealt
        for dealt in guide:
            dealt &= as_dealt(seats)
            self.guide[count(dealt)] = dealt
        self.begin(pack(seats), 0)

    def steps(self):
        """Each card has all along the name under which it goes home."""
        steps, names = [], list(range(HOME + 1))
        for card, target in reversed(super().steps()):
            if target >= HOME_AS:
                name, target = (card & ~3) + target - HOME_AS, HOME
                names[card], names[name] = names[name], names[card]
            steps.append((names[card], names[target]))
        return steps[::-1]

    cdef void expand(self, Node node) noexcept nogil:
        cdef Seats seats = unpack(node.state), after
        cdef int stone = seats.stone
        seats.stone = -1
        cdef Cards home = at_home(seats), next_up = due(home)
        cdef Cards reserve = as_dealt(seats) & self.reserve, ends = self.ends(seats, home)
        cdef int shape_at[52]
        cdef Tally whole = self.tally(seats, ends, next_up, shape_at), rest
        whole.score += self.weights.out * (52 - count(home))
        whole.score += self.weights.reserve * count(self.reserve ^ reserve)
        whole.likeness += mix(home + mix(reserve))

        cdef Cards pool = self.pool & ~home
        cdef Cards at_hand = names_of(reserve, pool), free = names_of(ends, pool)
        # Nothing lies on a card of the lowest forced rank, since that would be forced too. So
        # whichever card of the pool has the forced name is free, and each is tried under it.
        cdef Cards forced = (free | at_hand) & next_up & safe_cards(home)
        cdef Cards builders = 0 if forced else (
            ends | one_of_each(stepping_stones(reserve, ends), pool)
        )
        cdef Cards homeward = forced & -forced if forced else (
            next_up & (free | leading_home(at_hand, free))
        )
        cdef bint has_space = count(ends) < self.width
        if stone >= 0:
            builders &= of_rank((stone >> 2) - 1)
            ends, homeward, has_space = only(stone), 0, False
        # Most cards have nowhere to go, and are dropped here all at once.
        builders &= whole_ranks(ends) >> 4 | (self.fillers if has_space else 0)
        cdef Cards leaving = names_of(homeward, pool) & (ends | one_of_each(reserve, pool))
        cdef Cards movers = builders | leaving, targets, names
        cdef int card, name, target, shape
        while movers:
            card, after = take(&movers), seats
            if has(reserve, card):
                after.stone = card
                rest = Tally(whole.score + self.weights.reserve, whole.likeness + mix(only(card)))
            else:
                shape = shape_at[card]
                rest = self.reshaped(whole, shape, self.shapes[shape].lifted)
            names = names_of(only(card) & leaving, pool) & homeward
            while names:
                name = take(&names)
                self.offer(sent_home(seats, card, name), card, HOME_AS + (name & 3), rest)
            if not has(builders, card):
                continue
            targets = ends & of_rank((card >> 2) + 1)
            while targets:
                target = take(&targets)
                shape = shape_at[target]
                self.offer(
                    seated(after, card, target & 3), card, target,
                    self.reshaped(rest, shape, shape + 1),
                )
            if has_space and has(self.fillers, card) and seat_of(seats, card) != IN_SPACE:
                self.offer(
                    seated(after, card, IN_SPACE), card, SPACE,
                    self.reshaped(rest, 0, lone_shape(card >> 2)),
                )

    cdef Cards ends(self, Seats seats, Cards home) noexcept nogil:
        cdef Cards built = PACK & ~seats.fours, ones = seats.ones, twos = seats.twos
        cdef Cards covered = (
            whole_ranks(built & ~ones & ~twos) & CLUBS
            | whole_ranks(built & ones & ~twos) & CLUBS << 1
            | whole_ranks(built & ~ones & twos) & CLUBS << 2
            | whole_ranks(built & ones & twos) & CLUBS << 3
        ) << 4
        cdef Cards dealt = as_dealt(seats)
        cdef int rank
        for rank in range(13):
            covered |= self.beneath[rank][dealt >> 4 * rank & 15]
        return PACK & ~(home | covered | dealt & self.reserve)

    cdef inline Tally tally(
        self, Seats seats, Cards ends, Cards next_up, int* shape_at
    ) noexcept nogil:
        """Follow each column's run up to its foot, and note its shape."""
        cdef Tally found = Tally(0, 0)
        cdef int end, card, seat, built, foot
        while ends:
            end = card = take(&ends)
            built, seat = 0, seat_of(seats, card)
            while seat < AS_DEALT:
                card = (card & ~3) + 4 + seat
                built, seat = built + 1, seat_of(seats, card)
                found.score += self.weights.over_due * built * has(next_up, card)
            foot = dealt_shape(card) if seat == AS_DEALT else lone_shape(card >> 2)
            shape_at[end] = foot + built
            found = self.reshaped(found, 0, shape_at[end])
        return found

    cdef inline Tally reshaped(self, Tally tally, int old, int new) noexcept nogil:
        cdef Shape* shapes = self.shapes
        return Tally(
            tally.score + shapes[new].cost - shapes[old].cost,
            tally.likeness + shapes[new].hash - shapes[old].hash,
        )

    cdef inline void offer(self, Seats seats, int card, int target, Tally tally) noexcept nogil:
        cdef Cards home = at_home(seats), dealt = as_dealt(seats)
        cdef int astray = count(dealt & ~self.guide[count(dealt)])
        cdef int score = tally.score + self.weights.astray * astray
        if target >= HOME_AS:
            score -= self.weights.out
        cdef Child* child = add_child(self, pack(seats), card, target, score, home == PACK)
        child.family = mix(dealt) + home
        child.likeness = tally.likeness + home
        child.moves = target < HOME_AS


cdef inline Seats seated(Seats seats, int card, Cards seat) noexcept nogil:
    cdef Cards others = ~only(card)
    return Seats(
        seats.ones & others | (seat & 1) << card,
        seats.twos & others | (seat >> 1 & 1) << card,
        seats.fours & others | (seat >> 2) << card,
        seats.stone,
    )


cdef inline Seats sent_home(Seats seats, int card, int name) noexcept nogil:
    """A free card goes home under a name. The card that had that name takes its own."""
    cdef Cards riders = of_rank(name >> 2) >> 4 & ~seats.fours if card != name else 0
    cdef int rider
    while riders:
        rider = take(&riders)
        if seat_of(seats, rider) == name & 3:
            seats = seated(seats, rider, card & 3)
    return seated(seated(seats, card, seat_of(seats, name)), name, AT_HOME)
