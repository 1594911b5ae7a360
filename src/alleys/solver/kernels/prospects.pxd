# How near a table is to being won: a guess, and a bound that is never too high.

from .bits cimport NO_CARD, Cards, below_rank, count, due, has, lower_in_suit, only
from .table cimport Table, homes_for

# Each is for one card, unless it says otherwise. Where runs move, a run counts as its first card.
cdef struct Weights:
    int out  # not home
    int over_suit  # lying over a lower card of its suit, so that it must move
    int over_lower  # lying over any lower card
    int misplaced  # not on a card that it could be built on
    int blocking  # both of those: not built, and over a lower card
    int king  # if it is a king that is over one
    int lower_cards  # halves for each lower card beneath it
    int over_due  # for each due card beneath it
    int over_next  # for each card beneath it that is due after those
    int column  # for a column in use
    int no_space  # once, if no column is empty
    int face_down
    int spare  # in the stock, the waste or the reserve
    int undrawn  # in the stock
    int waste_over_suit  # in the waste, over a lower card of its suit
    int last_waste  # in a waste that will not be turned over
    int last_pass  # once, if that is the pass
    int family, likeness  # for each doubling of the tables kept in a wide group, and a narrow

cdef struct Prospect:
    int score
    Cards misplaced
    int least  # It takes at least so many more moves, apart from one home for each card.


cdef inline Prospect prospect_of(Table* table, Weights* weights) noexcept nogil:
    cdef Prospect found = talon_prospect(table, weights)
    cdef Cards next_up = due(table.home), beneath, lower
    cdef int cards[52]
    cdef int column, card, size, under, dues, nexts
    cdef bint is_built, must_move, leads, has_space = False
    found.score += weights.out * (52 - count(table.home))
    found.score += weights.face_down * count(table.face_down) + weights.spare * count(table.reserve)
    for column in range(table.rules.width):
        card, size = table.end[column], 0
        while card != NO_CARD:
            cards[size], size, card = card, size + 1, table.under[card]
        found.score += weights.column * (size > 0)
        has_space |= size == 0
        beneath, under, dues, nexts, must_move = 0, NO_CARD, 0, 0, False
        while size:
            size -= 1
            card = cards[size]
            is_built = has(homes_for(table, card), under)
            leads = not (is_built and table.rules.runs_move)
            if leads:
                must_move = False
                found.score += weights.over_due * dues + weights.over_next * nexts
                lower = beneath & below_rank(card >> 2)
                if lower:
                    found.score += weights.over_lower + weights.lower_cards * count(lower) // 2
                    found.score += weights.blocking * (not is_built) + weights.king * (card >= 48)
            if beneath and not is_built:
                found.score += weights.misplaced
                found.misplaced |= only(card)
            if not must_move and beneath & lower_in_suit(card):
                must_move = True
                found.score += weights.over_suit
                found.least += 1
            dues += has(next_up, card)
            nexts += has(next_up << 4, card)
            beneath, under = beneath | only(card), card
    found.score += weights.no_space * (not has_space)
    return found


cdef inline Prospect talon_prospect(Table* table, Weights* weights) noexcept nogil:
    cdef int undrawn = table.size - table.turned, i
    cdef int at_once = table.rules.width if table.rules.onto_columns else table.rules.draw
    cdef Prospect found = Prospect(weights.undrawn * undrawn, 0, (undrawn + at_once - 1) // at_once)
    cdef Cards beneath = 0
    if table.rules.onto_columns or not table.size:
        return found
    found.score += weights.spare * table.size
    if table.pass_number == table.rules.passes:
        found.score += weights.last_pass + weights.last_waste * table.turned
    for i in range(table.turned):
        found.score += weights.waste_over_suit * (beneath & lower_in_suit(table.talon[i]) != 0)
        beneath |= only(table.talon[i])
    return found
