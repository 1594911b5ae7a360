"""A search's steps as real moves, with the draws and shifts of runs that they take for granted."""

from .bits cimport ANY_COLUMN, HOME, NO_CARD, SPACE
from .table cimport (
    NO_COLUMN, Rules, Table, can_lift, can_turn, move, set_table, takes, turn, waste_top,
)


def expand_steps(layout, steps):
    cdef Rules rules
    cdef Table table
    set_table(&table, &rules, layout)
    if rules.onto_columns:
        return steps
    cdef int card, target
    line = []
    for card, target in steps:
        draw_to(&table, card, line)
        if target == HOME:
            uncover(&table, card, line)
        elif target == ANY_COLUMN:
            target = room_for(&table, card, line)
        else:
            target = column_ending(&table, NO_CARD if target == SPACE else target)
        play(&table, card, target, line)
    return line


cdef play(Table* table, int card, int target, list line):
    if target == NO_COLUMN or not can_lift(table, card):
        raise RuntimeError(f"The solver's step {card, target} cannot be taken")
    move(table, card, target)
    line.append((card, target))


cdef draw_to(Table* table, int card, list line):
    cdef int i, _
    for i in range(table.size):
        if table.talon[i] == card:
            for _ in range(2 * table.size + 2):
                if waste_top(table) != card and can_turn(table):
                    turn(table)
                    line.append((NO_CARD, 0))


cdef uncover(Table* table, int card, list line):
    if table.column[card] == NO_COLUMN:
        return
    cdef int rider = table.end[table.column[card]]
    if rider != card:
        while table.under[rider] != card:
            rider = table.under[rider]
        play(table, rider, room_for(table, rider, line), line)


cdef int room_for(Table* table, int card, list line) except -1:
    """A column that takes `card`. If need be, one is emptied onto another."""
    cdef int column, foot
    if parent_of(table, card) != NO_COLUMN:
        return parent_of(table, card)
    for column in range(table.rules.width):
        if column_ending(table, NO_CARD) != NO_COLUMN:
            break
        foot = table.end[column]
        while table.under[foot] != NO_CARD:
            foot = table.under[foot]
        if can_lift(table, foot) and parent_of(table, foot) != NO_COLUMN:
            play(table, foot, parent_of(table, foot), line)
    return column_ending(table, NO_CARD)


cdef int parent_of(Table* table, int card) noexcept:
    cdef int column
    for column in range(table.rules.width):
        if table.end[column] != NO_CARD and takes(table, column, card):
            return column
    return NO_COLUMN


cdef int column_ending(Table* table, int card) noexcept:
    cdef int column
    for column in range(table.rules.width):
        if table.end[column] == card:
            return column
    return NO_COLUMN
