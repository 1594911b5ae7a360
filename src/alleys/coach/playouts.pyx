"""Games played out quickly by habit, on guesses at the cards that a player has not seen.

A habitual player weighs a few features of each move that it might make. It never reads a card
that is face down or still to be drawn, and each of its moves gains ground, so its games end.
"""

from libc.stdint cimport uint8_t, uint64_t

from alleys.solver.kernels.bits cimport (
    CLUBS, HOME, KINGS, NO_CARD, PACK, Cards, count, due, has, lower_in_suit, lowest, mix, only,
    take, tops,
)
from alleys.solver.kernels.colours cimport (
    children, other_colour, parents, safe_cards, with_twins,
)
from alleys.solver.kernels.table cimport (
    NO_COLUMN, Rules, Table, can_turn, move, set_table, turn, waste_top,
)

# habits.py names the kinds of move, and their features, in the same order.
cdef enum Kind:
    HOME_FROM_COLUMN, HOME_FROM_WASTE, UNCOVER, UNCOVER_INTO_SPACE, BUILD_FROM_WASTE
    WASTE_INTO_SPACE, EMPTY_A_COLUMN, SPLIT_A_RUN, BRING_BACK, KINDS

cdef enum:
    FEATURES = 24
    MOST_OPTIONS = 96
    HABIT_UNIT = 100
    ONE = 16  # A feature that is simply true.

cdef struct Option:
    int card, target
    Kind kind

cdef struct Options:
    Option each[MOST_OPTIONS]
    int size

# What the player notices before choosing.
cdef struct Glance:
    Cards ends, shown, waste
    Cards covering  # The first cards of runs that lie on something they could not be built on.
    Cards founding  # The first cards of runs that are whole columns.
    int spaces, space


cdef class Playouts:
    cdef Rules rules
    cdef Table table
    cdef short habits[<int>KINDS][FEATURES]
    cdef Cards unseen
    cdef uint64_t chance

    def __init__(self, layout, habits, Cards unseen):
        set_table(&self.table, &self.rules, layout)
        self.habits = [[round(HABIT_UNIT * weight) for weight in row] for row in habits]
        self.unseen = unseen

    def options(self):
        cdef Options options
        cdef Glance glance = glance_at(&self.table)
        cdef Table table
        cdef int turns, i
        if list_options(&self.table, &glance, &options):
            return [[(options.each[0].card, options.each[0].target)]]
        found = [[(options.each[i].card, options.each[i].target)] for i in range(options.size)]
        table = self.table
        if not self.goes_round():
            return found + [[(NO_CARD, 0)]] * can_turn(&table)

        # A known stock that goes round for ever: draw only to reach a card that can be played.
        ways = {way[0]: way for way in found}
        for turns in range(1, 2 * table.size + 3):
            turn(&table)
            glance = glance_at(&table)
            options.size = 0
            add_waste_options(&table, &glance, &options)
            for i in range(options.size):
                step = options.each[i].card, options.each[i].target
                ways.setdefault(step, [(NO_CARD, 0)] * turns + [step])
        return [ways[step] for step in sorted(ways)]

    def score(self, steps, uint64_t first_seed, int games, int carelessness=0):
        cdef uint8_t cards[80]
        cdef uint8_t targets[80]
        cdef int length = len(steps), game, i, wins = 0, progress = 0
        cdef Table table
        if length > 80:
            raise ValueError("Too many steps")
        for i, (card, target) in enumerate(steps):
            cards[i], targets[i] = card, target
        with nogil:
            for game in range(games):
                self.chance = mix(first_seed + game + 1)
                self.guess(&table)
                for i in range(length):
                    if cards[i] == NO_CARD:
                        turn(&table)
                    else:
                        move(&table, cards[i], targets[i])
                self.play_out(&table, carelessness)
                wins += table.home == PACK
                progress += count(table.home) - count(table.face_down)
        return wins, progress

    cdef bint goes_round(self) noexcept:
        cdef int i
        for i in range(self.table.size):
            if has(self.unseen, self.table.talon[i]):
                return False
        return self.rules.passes == 0 and self.table.size > 0

    cdef inline uint64_t roll(self, int sides) noexcept nogil:
        self.chance += 0x9E3779B97F4A7C15ULL
        return (mix(self.chance) >> 32) * sides >> 32

    cdef inline int waver(self) noexcept nogil:
        return <int>self.roll(2 * HABIT_UNIT + 1) - HABIT_UNIT

    cdef void guess(self, Table* table) noexcept nogil:
        """The table, with the unseen cards shuffled among their places."""
        cdef uint8_t becomes[64]
        cdef uint8_t unseen[52]
        cdef Cards rest = self.unseen
        cdef int i, j, size = 0
        for i in range(64):
            becomes[i] = i
        while rest:
            unseen[size] = take(&rest)
            j = unseen[self.roll(size + 1)]
            becomes[unseen[size]], becomes[j] = becomes[j], unseen[size]
            size += 1
        table[0] = self.table
        table.face_down = 0
        for i in range(52):
            table.under[becomes[i]] = becomes[self.table.under[i]]
            table.column[becomes[i]] = self.table.column[i]
            table.face_down |= <Cards>has(self.table.face_down, i) << becomes[i]
        for i in range(table.size):
            table.talon[i] = becomes[table.talon[i]]

    cdef void play_out(self, Table* table, int carelessness) noexcept nogil:
        cdef Options options
        cdef Glance glance = glance_at(table)
        cdef int i, best, idle_passes = 0
        cdef int worth, most
        cdef bint can_wait
        while table.home != PACK:
            best = 0
            if not list_options(table, &glance, &options):
                # Drawing is worth 0, unless it leads nowhere.
                can_wait = can_turn(table) and idle_passes < 2
                best, most = -1, 0 if can_wait else -1 << 30
                for i in range(options.size):
                    worth = self.worth(table, &glance, options.each[i])
                    if carelessness:
                        worth += carelessness * ONE * self.waver()
                    if worth > most:
                        best, most = i, worth
            if best >= 0:
                move(table, options.each[best].card, options.each[best].target)
                idle_passes = 0
                glance = glance_at(table)
            elif can_turn(table) and idle_passes < 3:
                idle_passes += table.turned == table.size
                turn(table)
                glance = glance_at(table) if self.rules.onto_columns else after_turn(table, glance)
            else:
                return

    cdef inline int worth(self, Table* table, Glance* glance, Option option) noexcept nogil:
        cdef int card = option.card, rank = card >> 2, i, depth = 0
        cdef Cards one = only(card), riders = children(one), twin = with_twins(one) ^ one
        cdef Cards to_come = PACK & ~(table.home | glance.shown | glance.waste)
        cdef Cards next_waste = 0
        if table.turned > 1 and card == waste_top(table):
            next_waste = only(table.talon[table.turned - 2])
        i = table.under[card]
        while has(table.face_down, i):
            i, depth = table.under[i], depth + 1
        cdef int lag = lowest(~table.home & other_colour(CLUBS << (card & 3)) | only(52)) >> 2
        cdef short features[FEATURES]
        features[:] = [
            ONE,
            4 * (rank - 6),
            ONE * (rank == 12),
            4 * (rank - lag if option.target == HOME else rank - lag - 4),
            ONE * (riders & glance.covering & ~children(glance.ends & ~one) != 0),
            ONE * (riders & glance.founding != 0),
            ONE * (next_waste & (riders | children(glance.ends) | due(table.home | one)) != 0),
            ONE * (glance.spaces > 1),
            2 * count(table.face_down),
            table.size - table.turned,
            ONE * (table.pass_number == self.rules.passes),
            ONE * one_or_two(parents(one) & to_come),
            ONE * one_or_two(riders & ~(table.home | glance.shown)),
            8 * depth,
            ONE * (glance.waste & lower_in_suit(card) != 0),
            ONE * (twin & (glance.covering | glance.founding) != 0),
            ONE * (riders & glance.waste != 0),
            ONE * (parents(one) & glance.waste != 0),
            ONE * (twin & glance.waste != 0),
            ONE * (twin & glance.ends != 0),
            8 * count(KINGS & (to_come | glance.waste)),
            2 * table.turned,
            (rank - 6) * (rank - 6),
            ONE * (table.face_down == 0),
        ]
        # Whole numbers, so that every machine makes the same choice.
        cdef int worth = 0
        for i in range(FEATURES):
            worth += self.habits[<int>option.kind][i] * features[i]
        return worth


cdef inline int one_or_two(Cards twins) noexcept nogil:
    return (twins != 0) + (twins & twins - 1 != 0)


cdef inline Glance glance_at(Table* table) noexcept nogil:
    cdef Glance glance = Glance(0, 0, 0, 0, 0, 0, NO_COLUMN)
    cdef int column, card, under
    for column in range(table.rules.width):
        card = table.end[column]
        if card == NO_CARD:
            glance.spaces += 1
            glance.space = min(glance.space, column)
            continue
        glance.ends |= only(card)
        glance.shown |= only(card)
        under = table.under[card]
        while has(parents(only(card)) & ~table.face_down, under):
            card, under = under, table.under[under]
            glance.shown |= only(card)
        if under == NO_CARD:
            glance.founding |= only(card)
        else:
            glance.covering |= only(card)
    return after_turn(table, glance)


cdef inline Glance after_turn(Table* table, Glance glance) noexcept nogil:
    cdef int i
    glance.waste = 0
    for i in range(0 if table.rules.onto_columns else table.turned):
        glance.waste |= only(table.talon[i])
    return glance


cdef inline void add(Options* options, int card, int target, Kind kind) noexcept nogil:
    options.each[options.size] = Option(card, target, kind)
    options.size += 1


cdef inline void add_builds(
    Table* table, Options* options, int card, Cards onto, Kind kind
) noexcept nogil:
    """Twins are alike to build on, unless the stock is to be dealt over them."""
    onto &= parents(only(card))
    while onto:
        add(options, card, table.column[take(&onto)], kind)
        if not table.rules.onto_columns:
            return


cdef inline bint list_options(Table* table, Glance* glance, Options* options) noexcept nogil:
    """List the moves that gain ground. True if there is just one, a safe card home.

    No two can undo each other: a run is split only to uncover a due card, and none is put back
    on one; a card comes back only to take the waste's top, and then stays while it is needed.
    """
    cdef int top = waste_top(table), card
    cdef Cards next_up = due(table.home), waste = only(top) & PACK, ends = glance.ends
    cdef Cards sure = safe_cards(table.home)
    cdef Cards rest = next_up & sure & (ends | (waste if table.rules.draw == 1 else 0))
    options.size = 0
    if rest:
        add(options, lowest(rest), HOME, HOME_FROM_COLUMN)
        return True

    rest = next_up & ends
    while rest:
        card = take(&rest)
        if parents(waste) & ends != only(card):
            add(options, card, HOME, HOME_FROM_COLUMN)
    add_waste_options(table, glance, options)
    rest = glance.covering
    while rest:
        card = take(&rest)
        add_builds(table, options, card, ends, UNCOVER)
        if glance.spaces and has(table.rules.fillers, card):
            add(options, card, glance.space, UNCOVER_INTO_SPACE)
    rest = glance.founding & children(ends & ~next_up)
    while rest:
        add_builds(table, options, take(&rest), ends & ~next_up, EMPTY_A_COLUMN)
    rest = glance.shown & ~(glance.covering | glance.founding) & children(next_up)
    while rest:
        card = take(&rest)
        if has(next_up, table.under[card]):
            add_builds(table, options, card, ends & ~next_up, SPLIT_A_RUN)
            if glance.spaces and has(table.rules.fillers, card):
                add(options, card, glance.space, SPLIT_A_RUN)
    if table.rules.passes and not parents(waste) & ends:
        rest = parents(waste) & tops(table.home) & ~sure
        while rest:
            add_builds(table, options, take(&rest), ends, BRING_BACK)
    return False


cdef inline void add_waste_options(Table* table, Glance* glance, Options* options) noexcept nogil:
    cdef int top = waste_top(table)
    if top == NO_CARD:
        return
    if has(due(table.home), top):
        add(options, top, HOME, HOME_FROM_WASTE)
    add_builds(table, options, top, glance.ends, BUILD_FROM_WASTE)
    if glance.spaces and has(table.rules.fillers, top) and not parents(only(top)) & glance.ends:
        add(options, top, glance.space, WASTE_INTO_SPACE)
