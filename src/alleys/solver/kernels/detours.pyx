"""Cutting the detours out of a winning line, so that a person can follow it.

Each move to a column is left out in turn, or aimed elsewhere, and the rest of the line is played
as well as it can be. If that still wins, and sooner, it becomes the line.
"""

from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from .bits cimport HOME, NO_CARD, PACK
from .table cimport (
    NO_COLUMN, Rules, Table, can_go_home, can_lift, can_turn, move, set_table, takes, turn,
)

cdef enum:
    FAILED = -1

# A move, with the card that it built on: after a change, that card may be in another column.
cdef struct Aim:
    int card, target, onto


def shorten(layout, line):
    cdef Rules rules
    cdef Table start
    set_table(&start, &rules, layout)
    cdef int length = len(line), before = length + 1, i
    cdef Aim* aims = <Aim*>malloc((2 * length + 1) * sizeof(Aim))
    if not aims:
        raise MemoryError
    try:
        for i, (card, target) in enumerate(line):
            aims[i] = Aim(card, target, NO_CARD)
        with nogil:
            note_parents(start, aims, length)
            while length < before:
                before, length = length, improve(start, aims, length, aims + length)
        return [(aims[i].card, aims[i].target) for i in range(length)]
    finally:
        free(aims)


cdef void note_parents(Table table, Aim* aims, int length) noexcept nogil:
    cdef int i
    for i in range(length):
        aims[i] = play(&table, aims[i].card, aims[i].target)


cdef int improve(Table table, Aim* aims, int length, Aim* spare) noexcept nogil:
    """Go through the line once, and return its new length."""
    cdef Table trial
    cdef int i = 0, card, target, made, rest, targets
    while i < length:
        card = aims[i].card
        targets = -1 if card == NO_CARD or aims[i].target == HOME else table.rules.width
        for target in range(-1, targets):  # The first trial leaves the move out.
            trial, made = table, target >= 0
            if made:
                if target == aims[i].target or not takes(&table, target, card):
                    continue
                spare[0] = play(&trial, card, target)
            rest = follow(&trial, aims + i + 1, length - i - 1, spare + made)
            if rest != FAILED and i + made + rest < length:
                memcpy(aims + i, spare, (made + rest) * sizeof(Aim))
                length = i + made + rest
                break
        else:
            play(&table, card, aims[i].target)
            i += 1
    return length


cdef int follow(Table* table, Aim* aims, int length, Aim* played) noexcept nogil:
    """Make those of the moves that are still needed and possible; return how many won."""
    cdef int i, card, target, made = 0
    for i in range(length):
        card, target = aims[i].card, aims[i].target
        if card == NO_CARD:
            if not can_turn(table):
                return FAILED
        elif target == HOME:
            if table.home >> card & 1:
                continue
            if not can_go_home(table, card):
                return FAILED
        else:
            target = nearest_column(table, aims[i])
            if target == NO_COLUMN:
                continue
        played[made] = play(table, card, target)
        made += 1
    return made if table.home == PACK else FAILED


cdef inline int nearest_column(Table* table, Aim aim) noexcept nogil:
    """Where a card can go that is most like its aim; NO_COLUMN if it should or must stay."""
    cdef bint is_there = table.column[aim.card] != NO_COLUMN and table.under[aim.card] == aim.onto
    if table.rules.onto_columns and aim.onto == NO_CARD:
        is_there &= table.column[aim.card] == aim.target
    if is_there or not can_lift(table, aim.card):
        return NO_COLUMN
    if table.end[aim.target] == aim.onto:
        return aim.target
    cdef int column, found = NO_COLUMN
    for column in range(table.rules.width):
        if table.end[column] == aim.onto:
            return column
        if takes(table, column, aim.card) and (found == NO_COLUMN or table.end[column] != NO_CARD):
            found = column
    return found


cdef inline Aim play(Table* table, int card, int target) noexcept nogil:
    if card == NO_CARD:
        turn(table)
        return Aim(card, target, NO_CARD)
    cdef Aim aim = Aim(card, target, NO_CARD if target == HOME else table.end[target])
    move(table, card, target)
    return aim
