# What a habitual player notices about a move. habits.py names the features in the same order.
# None reads a card that is face down, or a stock that no pass has shown.

from alleys.solver.kernels.bits cimport (
    CLUBS, HOME, KINGS, NO_CARD, PACK, Cards, count, due, has, lower_in_suit, lowest, only,
)
from alleys.solver.kernels.colours cimport children, other_colour, parents, with_twins
from alleys.solver.kernels.table cimport Table, waste_top

from .options cimport Glance, Option

cdef enum:
    FEATURES = 48
    ONE = 16  # A feature that is simply true.

cdef struct Features:
    short each[FEATURES]


cdef inline Features notice(Table* table, Glance* glance, Option option) noexcept nogil:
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
    cdef Cards stuck = glance.covering & ~children(glance.ends & ~one)
    cdef Cards loose = riders & ~(table.home | glance.shown)
    cdef Cards hidden = to_come & ~glance.stock, lower = lower_in_suit(card) & ~table.home
    cdef Cards top = only(waste_top(table)) & PACK & ~one
    cdef int onto = NO_CARD if option.target == HOME else table.end[option.target]
    cdef Cards base = only(onto) & PACK
    cdef Features found
    found.each[:] = [
        ONE,
        4 * (rank - 6),
        ONE * (rank == 12),
        4 * (rank - lag if option.target == HOME else rank - lag - 4),
        ONE * (riders & stuck != 0),
        ONE * (riders & glance.founding != 0),
        ONE * (next_waste & (riders | children(glance.ends) | due(table.home | one)) != 0),
        ONE * (glance.spaces > 1),
        2 * count(table.face_down),
        table.size - table.turned,
        ONE * (table.pass_number == table.rules.passes),
        ONE * one_or_two(parents(one) & to_come),
        ONE * one_or_two(loose),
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
        ONE * one_or_two(riders & glance.stock),
        ONE * one_or_two(parents(one) & glance.stock),
        ONE * (twin & glance.stock != 0),
        ONE * (riders & glance.soon != 0),
        ONE * (parents(one) & glance.soon != 0),
        ONE * (children(loose) & stuck != 0),
        ONE * (children(riders & glance.stock) & stuck != 0),
        ONE * (children(children(loose)) & stuck != 0),
        ONE * (children(loose) & glance.founding != 0),
        ONE * (one << 4 & glance.ends != 0),
        ONE * (one << 4 & glance.covering != 0),
        ONE * (one << 4 & glance.stock != 0),
        ONE * (base & due(table.home) != 0),
        ONE * (base & due(table.home) << 4 != 0),
        ONE * (base & glance.covering != 0),
        ONE * (top & riders != 0),
        ONE * (top & (children(glance.ends) | due(table.home)) != 0),
        ONE * (glance.spaces > 0),
        8 * count(lower & hidden),
        4 * count(lower),
        8 * count(stuck),
        ONE * (parents(one) & glance.shown & ~base != 0),
        ONE * (with_twins(base) & ~base & glance.ends != 0),
        ONE * (twin & table.home != 0),
    ]
    return found


cdef inline int one_or_two(Cards twins) noexcept nogil:
    return (twins != 0) + (twins & twins - 1 != 0)
