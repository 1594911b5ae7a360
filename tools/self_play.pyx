"""The network's games against the pack, as examples to learn from.

A table is taught the chance that the network gives its game a few cards later. A rival that was
passed over is played on just as far, with the cards lying alike. The two share their luck, so the
gap between them shows which choice was better far more clearly than either result alone.
"""

from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memcpy, memset

from alleys.players.kernels.inputs cimport GROUP_ROWS, NO_ROW, ROWS, Inputs, read_inputs
from alleys.players.kernels.layers cimport (
    CEILING, HIDDEN, SURE, UNITS, Units, Weights, no_units, pooled, with_rows,
)
from alleys.players.kernels.lookahead cimport (
    UNKNOWN, Effort, Node, Search, best_ahead, is_first_look, leaves_unseen, list_options, play_on,
)
from alleys.players.kernels.options cimport DRAW, Options, make
from alleys.players.kernels.places cimport GROUPS
from alleys.players.kernels.sight cimport Sight, guess, look, random_below, settle, shows_a_card
from alleys.solver.kernels.bits cimport NO_CARD, PACK, count, has
from alleys.solver.kernels.table cimport Rules, Table, set_table, turn

SHAPE = ROWS, GROUPS, GROUP_ROWS, UNITS, HIDDEN

cdef enum:
    MOST_GAMES = 256
    KEPT = 100_000
    MOST_IN_A_BATCH = 2048
    MOST_CARDS_AHEAD = 6

cdef struct Example:
    Sight sight
    float result
    bint is_rival  # Of the example before it.


cdef class SelfPlay:
    cdef Weights weights
    cdef Search search
    cdef Rules rules[MOST_GAMES]
    cdef Table starts[MOST_GAMES]
    cdef Inputs batch[MOST_IN_A_BATCH]
    cdef Example examples[KEPT]
    cdef int games, game
    cdef Effort effort
    cdef uint64_t random
    cdef object is_winnable
    cdef long made

    def __init__(self, layouts, is_winnable, effort, uint64_t seed):
        """`is_winnable` is given a layout's index, and the piles of a table that is known."""
        assert len(layouts) <= MOST_GAMES
        for index, layout in enumerate(layouts):
            set_table(&self.starts[index], &self.rules[index], layout)
        self.games, self.is_winnable, self.random = len(layouts), is_winnable, seed
        self.effort = Effort(effort[0], effort[1])
        self.search.weights = &self.weights

    def set_weights(self, bytes weights):
        assert len(weights) == sizeof(Weights)
        memcpy(&self.weights, <char*>weights, sizeof(Weights))
        memset(self.search.keys, 0, sizeof(self.search.keys))

    def play_until(self, long examples):
        while self.made < examples:
            self.play_a_deal()

    def draw_batch(self, float[:, ::1] pools, float[::1] results, float[::1] shares_luck):
        """Pick neighbouring examples at random, and work out the first layer for both of each."""
        cdef Example* example
        cdef Units pool
        cdef int first = 0, index, unit
        assert pools.shape[0] <= MOST_IN_A_BATCH
        for index in range(pools.shape[0]):
            if index % 2 == 0:
                first = self.below(min(self.made, KEPT) - 1)
            example = &self.examples[first + index % 2]
            results[index], shares_luck[index // 2] = example.result, example.is_rival
            read_inputs(&example.sight, &self.batch[index])
            pool = pooled(&self.weights, &self.batch[index])
            for unit in range(UNITS):
                pools[index, unit] = pool.each[unit]

    def add_gradient(self, const float[:, ::1] of_pools, float[:, ::1] of_rows):
        """Pass the last batch's gradient back through the first layer."""
        cdef float of_card[UNITS]
        cdef float of_table[UNITS]
        cdef const float* of_pool
        cdef Inputs* inputs
        cdef Units table, card
        cdef int index, which, unit
        for index in range(of_pools.shape[0]):
            inputs, of_pool = &self.batch[index], &of_pools[index, 0]
            table = with_rows(&self.weights, no_units(), inputs.of_table)
            memset(of_table, 0, sizeof(of_table))
            for which in range(inputs.cards):
                card = with_rows(&self.weights, table, inputs.of_card[which])
                for unit in range(UNITS):
                    of_card[unit] = of_pool[unit] * (<uint16_t>(card.each[unit] - 1) < CEILING)
                    of_table[unit] += of_card[unit]
                add_to_rows(&of_rows[0, 0], inputs.of_card[which], of_card)
            add_to_rows(&of_rows[0, 0], inputs.of_table, of_table)

    cdef inline int below(self, int limit) noexcept:
        return random_below(&self.random, limit)

    cdef play_a_deal(self):
        cdef Sight sight, rival
        cdef Node* found
        cdef float chance
        cdef bint has_rival
        cdef int cards
        self.game = self.below(self.games)
        sight = Sight(self.starts[self.game], PACK & ~self.starts[self.game].home)
        guess(&sight, self.below(1 << 30) + (self.random << 30), 0)
        look(&sight)
        if self.below(3) == 0:
            self.play_carelessly(&sight)
        while count(sight.unseen) > 1:
            found = self.search_from(&sight)
            sight, chance = found.sight, found.chance / <float>SURE
            if not found.is_last:
                continue
            if not shows_a_card(&sight):
                return
            # There is less to learn from a game that is all but decided.
            if self.below(1000) < 150 + 60_000 * chance * (1 - chance):
                has_rival, cards = self.find_rival(found, &rival), 1 + self.below(MOST_CARDS_AHEAD)
                self.keep(&sight, self.result_of(sight, cards), False)
                if has_rival:
                    found = best_ahead(&self.search, &rival, self.effort)
                    rival = found.sight
                    if found.is_last and shows_a_card(&rival):
                        self.keep(&rival, self.result_of(rival, cards), True)
            look(&sight)
            while is_first_look(&sight) and self.below(6):
                turn(&sight.table)
                look(&sight)

    cdef float result_of(self, Sight sight, int cards) except -1:
        """The solver has the last word, once the card that is about to show leaves no doubt."""
        if leaves_unseen(sight) <= 1:
            return self.is_winnable(self.game, piles_of(&sight.table))
        return play_on(&self.search, sight, cards, self.effort) / <float>SURE

    cdef void play_carelessly(self, Sight* sight) noexcept:
        """People reach tables that good play never does, and their odds must be right too."""
        cdef Options options
        cdef int draws = self.below(50), index
        for _ in range(self.below(90)):
            list_options(sight, &options)
            if not options.size:
                return
            index = options.size - 1
            if options.each[index].kind != DRAW:
                index = self.below(options.size)
            elif index and self.below(100) >= draws:
                index = self.below(index)
            make(&sight.table, options.each[index])
            settle(sight)
            while shows_a_card(sight):
                look(sight)
                settle(sight)

    cdef Node* search_from(self, Sight* sight) noexcept:
        """The steps between learn from the search what they lead to."""
        cdef Node* found = best_ahead(&self.search, sight, self.effort)
        cdef Node* nodes = self.search.nodes
        cdef Node* node = found
        cdef int index
        while node != nodes:
            node = &nodes[node.parent]
            node.best_next = found.chance
        for index in range(1, self.search.size):
            if nodes[index].best_next != UNKNOWN and self.below(4) == 0:
                self.keep(&nodes[index].sight, nodes[index].best_next / <float>SURE, False)
        return found

    cdef bint find_rival(self, Node* best, Sight* rival) noexcept:
        """A table that the last search passed over: most often a good one."""
        cdef int most = -1, worth, index, noise = SURE // (2 if self.below(4) == 0 else 16)
        cdef Node* node
        for index in range(1, self.search.size):
            node = &self.search.nodes[index]
            worth = node.chance + self.below(noise)
            if node != best and node.best_next == UNKNOWN and worth > most:
                most, rival[0] = worth, node.sight
        return most >= 0

    cdef void keep(self, Sight* sight, float result, bint is_rival) noexcept:
        self.examples[self.made % KEPT] = Example(sight[0], result, is_rival)
        self.made += 1


cdef inline void add_to_rows(float* table, const uint16_t* rows, const float* values) noexcept:
    cdef float copy[UNITS]  # So that the compiler knows that no row overlaps it.
    cdef float* row
    cdef int unit
    memcpy(copy, values, sizeof(copy))
    while rows[0] != NO_ROW:
        row, rows = table + rows[0] * UNITS, rows + 1
        for unit in range(UNITS):
            row[unit] += copy[unit]


cdef piles_of(Table* table):
    """The fields of a Layout that play changes."""
    cdef int index, card
    columns, down = [], []
    for index in range(table.rules.width):
        card, cards = table.end[index], []
        while card != NO_CARD:
            cards.append(card)
            card = table.under[card]
        columns.append(cards[::-1])
        down.append(sum([has(table.face_down, card) for card in cards]))
    talon = list(bytes(table.talon[: table.size]))
    waste = [] if table.rules.onto_columns else talon[: table.turned]
    passes = table.pass_number if table.rules.passes else 1
    stock = talon[table.turned :]
    return dict(
        columns=columns, down=down, stock=stock, waste=waste, home=table.home, pass_number=passes
    )
