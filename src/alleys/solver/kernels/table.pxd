# A plain table for any of the games, on which moves are made quickly and in place.

from libc.stdint cimport uint8_t

from .bits cimport (
    HOME, NO_CARD, PACK, Cards, below_rank, due, has, lowest, of_rank, only, set_of, tops,
)
from .colours cimport parents, safe_cards

cdef enum:
    NO_COLUMN = 63

cdef struct Rules:
    int width, draw
    int passes  # 0 for no limit.
    bint alternates, runs_move, cards_come_back, onto_columns
    Cards fillers  # The cards that a space takes.

cdef struct Table:
    const Rules* rules
    Cards home, reserve, face_down
    uint8_t end[13]
    uint8_t under[52]
    uint8_t column[52]
    uint8_t talon[34]  # The waste, deepest first, then the stock in the order of drawing.
    int size, turned, pass_number


cdef inline int set_table(Table* table, Rules* rules, layout) except -1:
    cdef int index, depth, card
    rules[0] = Rules(
        len(layout.columns), layout.draw, layout.passes, layout.alternates, layout.runs_move,
        layout.cards_come_back, layout.onto_columns, layout.fillers,
    )
    table.rules, table.home, table.reserve = rules, layout.home, set_of(layout.reserve)
    table.face_down, table.pass_number = 0, layout.pass_number
    for card in range(52):
        table.under[card], table.column[card] = NO_CARD, NO_COLUMN
    for index, column in enumerate(layout.columns):
        table.end[index] = NO_CARD
        table.face_down |= set_of(column[: layout.down[index]])
        for card in column:
            lay(table, card, index)
    table.turned, table.size = len(layout.waste), len(layout.waste) + len(layout.stock)
    for depth, card in enumerate(layout.waste + layout.stock):
        table.talon[depth] = card
    return 0


cdef inline Cards homes_for(Table* table, int card) noexcept nogil:
    """The cards that `card` may be built on."""
    return parents(only(card)) if table.rules.alternates else of_rank((card >> 2) + 1)


cdef inline bint takes(Table* table, int column, int card) noexcept nogil:
    if table.end[column] == NO_CARD:
        return has(table.rules.fillers, card)
    return has(homes_for(table, card), table.end[column])


cdef inline int waste_top(Table* table) noexcept nogil:
    if table.turned == 0 or table.rules.onto_columns:
        return NO_CARD
    return table.talon[table.turned - 1]


cdef inline Cards end_cards(Table* table) noexcept nogil:
    cdef Cards ends = 0
    for column in range(table.rules.width):
        ends |= only(table.end[column])
    return ends & PACK


cdef inline Cards safe_and_due(Table* table) noexcept nogil:
    """Whatever could be built on one of these could follow it home instead."""
    if table.rules.alternates:
        return due(table.home) & safe_cards(table.home)
    return due(table.home) & below_rank((lowest(~table.home) >> 2) + 2)


cdef inline int safe_card(Table* table, Cards among) noexcept nogil:
    """A free card that can go home at no risk, or NO_CARD. Draws of several would regroup."""
    cdef Cards free = table.reserve | (only(waste_top(table)) if table.rules.draw == 1 else 0)
    return lowest((free | end_cards(table)) & among & safe_and_due(table) | only(NO_CARD))


cdef inline int next_in_run(Table* table, int card) noexcept nogil:
    """The card beneath, if the two can move together; or else NO_CARD."""
    cdef Cards hosts = homes_for(table, card) & ~table.face_down
    return table.under[card] if table.rules.runs_move and has(hosts, table.under[card]) else NO_CARD


cdef inline bint can_lift(Table* table, int card) noexcept nogil:
    if table.column[card] == NO_COLUMN:
        if has(table.home, card):
            return table.rules.cards_come_back and has(tops(table.home), card)
        return has(table.reserve, card) or card == waste_top(table)
    cdef int top = table.end[table.column[card]]
    while top != card and top != NO_CARD:
        top = next_in_run(table, top)
    return top == card and not has(table.face_down, card)


cdef inline bint can_go_home(Table* table, int card) noexcept nogil:
    if not has(due(table.home), card):
        return False
    if table.column[card] == NO_COLUMN:
        return can_lift(table, card)
    return table.end[table.column[card]] == card


cdef inline bint can_turn(Table* table) noexcept nogil:
    if table.turned < table.size:
        return True
    return table.size > 0 and table.pass_number != table.rules.passes


cdef inline void lay(Table* table, int card, int column) noexcept nogil:
    table.under[card], table.column[card] = table.end[column], column
    table.end[column] = card


cdef inline void move(Table* table, int card, int target) noexcept nogil:
    """Move a card, with its run, to a column or HOME. The move must be legal."""
    cdef int source = table.column[card], end = card, i
    if source != NO_COLUMN:
        end, table.end[source] = table.end[source], table.under[card]
        table.face_down &= ~only(table.under[card])
    elif card == waste_top(table):
        for i in range(table.turned, table.size):
            table.talon[i - 1] = table.talon[i]
        table.turned -= 1
        table.size -= 1
    table.home &= ~only(card)
    table.reserve &= ~only(card)
    if target == HOME:
        table.home |= only(card)
        table.under[card], table.column[card] = NO_CARD, NO_COLUMN
        return
    lay(table, card, target)
    table.end[target] = end
    while end != card:
        table.column[end] = target
        end = table.under[end]


cdef inline void turn(Table* table) noexcept nogil:
    """Draw, or turn the waste over if the stock is empty. The move must be legal."""
    cdef int column
    if table.turned == table.size:
        table.turned = 0
        table.pass_number += 1
    elif table.rules.onto_columns:
        for column in range(min(table.rules.width, table.size - table.turned)):
            lay(table, table.talon[table.turned], column)
            table.turned += 1
    else:
        table.turned = min(table.turned + table.rules.draw, table.size)
