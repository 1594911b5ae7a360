# A table as its player knows it. The unseen cards lie in it only as stand-ins for each other.

from libc.stdint cimport uint8_t, uint64_t

from alleys.solver.kernels.bits cimport HOME, NO_CARD, Cards, has, mix, only, take
from alleys.solver.kernels.table cimport Table, end_cards, move, safe_and_due, safe_card, waste_top

cdef struct Sight:
    Table table
    Cards unseen


cdef inline Cards talon_cards(Table* table, int start, int stop) noexcept nogil:
    cdef Cards cards = 0
    for index in range(start, stop):
        cards |= only(table.talon[index])
    return cards


cdef inline int passes_left(Table* table) noexcept nogil:
    """With this one; or 0 if there is no limit."""
    return table.rules.passes - table.pass_number + 1 if table.rules.passes else 0


cdef inline bint shows_a_card(Sight* sight) noexcept nogil:
    """Whether the last move has turned up a card that the player has yet to look at."""
    return sight.unseen & (end_cards(&sight.table) | only(waste_top(&sight.table))) != 0


cdef inline void look(Sight* sight) noexcept nogil:
    cdef Table* table = &sight.table
    sight.unseen &= table.face_down | talon_cards(table, table.turned, table.size)


cdef inline bint goes_round(Sight* sight) noexcept nogil:
    """Whether the stock has no limit, and all of it has been seen."""
    cdef Table* table = &sight.table
    return not table.rules.passes and not (
        table.size and has(sight.unseen, table.talon[table.size - 1])
    )


cdef inline uint64_t landings(Table* table) noexcept nogil:
    """A bit for each size of the waste that drawing round an endless stock can come to."""
    cdef uint64_t found = only(table.size) | only(table.turned)
    cdef int turned = table.rules.draw
    while turned < table.size:
        found |= only(turned)
        turned += table.rules.draw
    turned = table.turned
    while turned < table.size:
        found |= only(turned)
        turned += table.rules.draw
    return found & ~only(0)


cdef inline void rewind(Sight* sight) noexcept nogil:
    """Put an endless stock back to its start, if that leaves the same cards in reach."""
    cdef Table* table = &sight.table
    if goes_round(sight) and (table.turned % table.rules.draw == 0 or table.turned == table.size):
        table.turned = 0


cdef inline void settle(Sight* sight) noexcept nogil:
    """Make the moves that need no thought, so that tables which play alike look alike."""
    cdef Table* table = &sight.table
    cdef Cards safe
    cdef int card
    while True:
        if table.rules.draw == 1 and goes_round(sight):
            safe = safe_and_due(table)
            table.turned = table.size
            while table.turned and not has(safe, waste_top(table)):
                table.turned -= 1
        card = safe_card(table, ~sight.unseen)
        if card == NO_CARD:
            rewind(sight)
            return
        move(table, card, HOME)


cdef inline uint64_t key_of(Sight* sight) noexcept nogil:
    """A hash of what is known. The order of the columns counts only if a deal will follow it."""
    cdef Table* table = &sight.table
    cdef bint awaits_deal = table.rules.onto_columns and table.turned < table.size
    cdef int stock = passes_left(table) << 16 | table.turned << 8 | table.rules.draw << 1
    cdef uint64_t part, key = mix(table.rules.fillers ^ mix(stock | table.rules.cards_come_back))
    cdef int card, index, column
    for index in range(0 if table.rules.onto_columns else table.size):
        card = table.talon[index]
        key = (key + (NO_CARD if has(sight.unseen, card) else card) + 1) * 0x9E3779B97F4A7C15ULL
        key ^= key >> 32
    key = mix(key + mix(table.home) + table.rules.onto_columns)
    for column in range(table.rules.width):
        card, part = table.end[column], 1 + column * awaits_deal
        while card != NO_CARD:
            part = mix(part * 64 + (NO_CARD if has(sight.unseen, card) else card))
            card = table.under[card]
        key += mix(part)
    return key


cdef inline int random_below(uint64_t* state, int limit) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    return (mix(state[0]) >> 32) * limit >> 32


cdef inline int shuffle(Cards cards, uint8_t* into, uint64_t* random) noexcept nogil:
    cdef int other, size = 0
    while cards:
        into[size] = take(&cards)
        other = random_below(random, size + 1)
        into[size], into[other] = into[other], into[size]
        size += 1
    return size


cdef inline void guess(Sight* sight, uint64_t seed, int turn) noexcept nogil:
    """Shuffle the unseen cards among their places.

    Over as many turns of one seed as there are such cards, each comes once to every place, which
    takes much of the luck out of their mean.
    """
    cdef uint8_t places[52]
    cdef uint8_t cards[52]
    cdef uint8_t becomes[64]
    cdef Table* table = &sight.table
    cdef Table was = table[0]
    cdef uint64_t random = mix(seed + 1)
    cdef int index, size = shuffle(sight.unseen, places, &random)
    shuffle(sight.unseen, cards, &random)
    for index in range(64):
        becomes[index] = index
    for index in range(size):
        becomes[places[index]] = cards[(index + turn) % size]
    table.face_down = 0
    for index in range(52):
        table.under[becomes[index]] = becomes[was.under[index]]
        table.column[becomes[index]] = was.column[index]
        table.face_down |= <Cards>has(was.face_down, index) << becomes[index]
    for index in range(table.rules.width):
        table.end[index] = becomes[was.end[index]]
    for index in range(table.size):
        table.talon[index] = becomes[was.talon[index]]
