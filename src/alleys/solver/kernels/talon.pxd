# The talon: the waste from its deepest card to its top, then the stock in the order of drawing.

from libc.stdint cimport uint8_t

from .bits cimport Cards, has, lower_in_suit, only

cdef struct BurialWeights:
    int buried  # halves for a card in a waste that will not be turned again
    int buried_over_suit  # more halves if a lower card of its suit is beneath it

# The talon as the search found it. Cards leave it, but never change places.
cdef struct Order:
    int size
    uint8_t cards[52]
    Cards lower[52]  # For each of them, those of its suit that go home before it.
    BurialWeights weights

cdef struct Talon:
    int size
    int turned  # How many are in the waste.
    uint8_t place[52]
    Cards first[53]  # The first so many cards.
    int burial[53]  # What it costs to have so many in the last waste.


cdef inline int set_order(Order* order, list cards, BurialWeights weights) except -1:
    order.size, order.weights = len(cards), weights
    for i, card in enumerate(cards):
        order.cards[i], order.lower[i] = card, lower_in_suit(card)
    return 0


cdef inline void read_talon(Talon* talon, Order* order, Cards left, bint buries) noexcept nogil:
    """Lay out the cards that are left. Burial is worked out only for a game that has it."""
    cdef int i, card, is_there, blocks, size = 0, burial = 0
    cdef Cards first = 0
    talon.first[0] = talon.burial[0] = 0
    # With no branch, which would be mispredicted: a card that has gone adds nothing.
    for i in range(order.size):
        card = order.cards[i]
        is_there = has(left, card)
        talon.place[card] = size
        size += is_there
        if buries:
            blocks = first & order.lower[i] != 0
            burial += is_there * (order.weights.buried + order.weights.buried_over_suit * blocks)
            talon.burial[size] = burial
        first |= left & only(card)
        talon.first[size] = first
    talon.size = size


cdef inline Cards reach_of(Talon* talon, int draw, bint goes_round) noexcept nogil:
    """The cards that drawing can bring to the top of the waste."""
    cdef Cards* first = talon.first
    if draw == 1 or not talon.size:
        return first[talon.size] ^ first[0 if goes_round else max(0, talon.turned - 1)]
    cdef Cards found = first[talon.size] ^ first[talon.size - 1]
    cdef int turned = talon.turned or draw
    while turned < talon.size:
        found |= first[turned] ^ first[turned - 1]
        turned += draw
    turned = draw
    while goes_round and turned < talon.size:
        found |= first[turned] ^ first[turned - 1]
        turned += draw
    return found


cdef inline Cards near_cards(Talon* talon, int draw) noexcept nogil:
    """With one card a draw, taking the waste's top or the stock's first changes no other."""
    if draw != 1:
        return 0
    return talon.first[min(talon.size, talon.turned + 1)] ^ talon.first[max(0, talon.turned - 1)]
