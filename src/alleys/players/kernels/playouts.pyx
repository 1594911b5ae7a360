"""The plain player's games. It weighs each option by a few habits, and never looks ahead."""

from libc.stdint cimport uint64_t

from alleys.solver.kernels.bits cimport HOME, NO_CARD, PACK, Cards, count, has
from alleys.solver.kernels.table cimport (
    Rules, Table, can_turn, move, safe_card, set_table, turn, waste_top,
)

from .options cimport (
    DRAW, HOME_FROM_COLUMN, Option, Options, add_waste_options, list_column_options, make,
)
from .sight cimport Sight, guess, random_below

from alleys.solver.kernels.conditions import ALTERNATING, require

cdef enum:
    NEVER = -10_000  # An option worth no more is not taken, even as the last.
    NO_MOVE = DRAW + 1

# In hundredths. Drawing is worth 0.
cdef struct Worth:
    int always, king, rank, face_down_beneath


cdef class Playouts:
    cdef Rules rules
    cdef Sight sight
    cdef Worth worths[<int>DRAW]
    cdef uint64_t random
    cdef int noise

    def __init__(self, layout, Cards unseen, worths, int noise=0):
        require(ALTERNATING, layout)
        set_table(&self.sight.table, &self.rules, layout)
        self.sight.unseen, self.worths, self.noise = unseen, worths, noise

    def choice(self):
        cdef Option option = self.choose(&self.sight.table, True)
        return None if option.kind == NO_MOVE else (option.card, option.target)

    def wins(self, step, uint64_t seed, int games):
        cdef int card, target, game, won = 0, turns = max(1, count(self.sight.unseen))
        cdef Sight sight
        card, target = step or (-1, -1)
        self.random = seed
        for game in range(games):
            sight = self.sight
            guess(&sight, seed + game // turns, game % turns)
            if card == NO_CARD:
                turn(&sight.table)
            elif card >= 0:
                move(&sight.table, card, target)
            won += self.play_out(&sight.table)
        return won

    cdef bint play_out(self, Table* table) noexcept:
        cdef Option option
        cdef int idle_passes = 0
        while table.home != PACK and idle_passes < 3:
            option = self.choose(table, idle_passes < 2)
            if option.kind == NO_MOVE:
                break
            idle_passes = idle_passes + (table.turned == table.size) if option.kind == DRAW else 0
            make(table, option)
        return table.home == PACK

    cdef Option choose(self, Table* table, bint can_wait) noexcept:
        cdef Options options
        cdef Option best = Option(DRAW if can_turn(table) else NO_MOVE, 0, NO_CARD, 0, NO_CARD, 0)
        cdef int worth, most = 0 if can_wait and can_turn(table) else NEVER
        cdef int safe = safe_card(table, PACK)
        if safe != NO_CARD:
            return Option(HOME_FROM_COLUMN, table.turned, safe, HOME, NO_CARD, 0)
        list_column_options(table, &options)
        if waste_top(table) != NO_CARD:
            add_waste_options(table, &options, table.turned)
        for option in options.each[: options.size]:
            worth = self.worth(table, option)
            if worth > most:
                best, most = option, worth
        return best

    cdef inline int worth(self, Table* table, Option option) noexcept:
        cdef Worth* worth = &self.worths[option.kind]
        cdef int rank = option.card >> 2, under = table.under[option.card]
        cdef int total = worth.always + worth.king * (rank == 12) + worth.rank * (rank - 6)
        while has(table.face_down, under):
            total, under = total + worth.face_down_beneath, table.under[under]
        if self.noise:
            total += random_below(&self.random, 2 * self.noise + 1) - self.noise
        return total
