# What a network is shown of an open game: how hard each card is to dig out.
#
# Each column is dug by itself, in the plainest way. A card goes home if the lower ones of its suit
# are free; else onto another column, by stepping stones if need be; else into a space, whether or
# not there is one. A trait is a number that stands for a few small counts from that.

from libc.stdint cimport uint16_t

from .bits cimport (
    CLUBS, NO_CARD, Cards, below_rank, count, has, lower_in_suit, of_rank, only, take,
    whole_ranks,
)
from .open_game cimport AS_DEALT, OpenGame, Seats, as_dealt, at_home, seat_of
from .shapes cimport dealt_shape, names_of

# Where the numbers of each kind of trait begin.
cdef enum:
    SPACES = 0  # spaces, is a stone waiting
    WAIT = SPACES + 8 * 2  # cards before it goes home, depth, spaces lacking
    MOVE = WAIT + 8 * 6 * 6  # rank, spaces lacking, where it goes, is it in a run
    RUN = MOVE + 13 * 6 * 3 * 2  # rank of its end, length, what lies beneath
    COLUMN = RUN + 13 * 6 * 3  # length, spaces lacking, spaces left filled
    POOL = COLUMN + 8 * 6 * 4  # rank, cards before it goes home, is one of its rank at hand
    TRAITS = POOL + 13 * 5 * 2
    MOST_TRAITS = 1 + 16 + 2 * 52 + 2 * 13  # For the table, the pool, the cards and the columns.

cdef struct Overview:
    Seats seats
    Cards ends, pool
    Cards free  # With the cards at home.
    Cards no_stone  # The ranks that the reserve lacks.
    int spaces
    int heights[4]


cdef inline int list_traits(OpenGame game, Seats seats, uint16_t* traits) noexcept nogil:
    """Returns how many there are."""
    cdef Cards home = at_home(seats), reserve = as_dealt(seats) & game.reserve
    cdef Overview table
    table.seats, table.pool, table.ends = seats, game.pool & ~home, game.ends(seats, home)
    cdef Cards at_hand = names_of(reserve, table.pool), cards = table.pool
    table.free = home | at_hand | names_of(table.ends, table.pool)
    table.no_stone = ~whole_ranks(reserve)
    table.spaces = game.width - count(table.ends) if game.fillers else 0
    cdef int suit, card, wait, size = 1
    for suit in range(4):
        table.heights[suit] = count(home & CLUBS << suit)
    traits[0] = SPACES + min(table.spaces, 7) * 2 + (seats.stone >= 0)
    while cards:
        card = take(&cards)
        wait = min((card >> 2) - table.heights[card & 3], 4)
        traits[size] = POOL + ((card >> 2) * 5 + wait) * 2 + has(at_hand, card)
        size += 1
    cards = table.ends
    while cards:
        size += dig(game, &table, take(&cards), traits + size)
    return size


cdef inline int dig(OpenGame game, Overview* table, int end, uint16_t* traits) noexcept nogil:
    """List the traits of the column that has this end, and return how many there are."""
    cdef Cards free = table.free, places = table.ends ^ only(end), parked = 0, found, stays
    cdef int card = end, depth = 0, filled = 0, most = 0, lacking = max(0, 2 - table.spaces)
    cdef int rank, seat, wait, run = -1, foot = end
    while card != NO_CARD:
        rank, seat = card >> 2, seat_of(table.seats, card)
        wait = 7 if has(table.pool, card) else min(rank - table.heights[card & 3], 6)
        traits[2 * depth] = WAIT + (wait * 6 + min(depth, 5)) * 6 + lacking

        # Masks stand in for branches, which would be mispredicted.
        stays = -<Cards>(lower_in_suit(card) & ~free != 0)
        found = table.no_stone & ~below_rank(rank + 1)
        found = places & stays & ~below_rank(rank + 1) & (found & -found) * 16 - 1
        places ^= found & -found | only(card) & stays
        parked |= only(card) & stays & -<Cards>(found == 0)
        filled += has(parked, card)
        most = max(most, filled)
        traits[2 * depth + 1] = MOVE + (
            ((rank * 6 + lacking) * 3 + (stays & 1) + has(parked, card)) * 2 + (seat < AS_DEALT)
        )
        lacking = max(0, min(most - table.spaces + 2, 5))
        # A card that was parked in a space can follow onto this one.
        found = parked & stays & of_rank(rank) >> 4
        parked ^= found & -found
        places ^= <Cards>(found != 0) << card
        filled -= found != 0

        if run < 0 and seat >= AS_DEALT:
            run, foot = depth, card
        free |= only(card)
        depth += 1
        card = 4 * rank + 4 + seat if seat < AS_DEALT else (
            game.dealt_on[card] if seat == AS_DEALT else NO_CARD
        )

    found = game.shapes[dealt_shape(foot)].dealt if depth > run + 1 else 0
    traits[2 * depth] = RUN + (
        ((end >> 2) * 6 + min(run, 5)) * 3 + (found != 0) + (found & below_rank(end >> 2) != 0)
    )
    traits[2 * depth + 1] = COLUMN + (min(depth - 1, 7) * 6 + lacking) * 4 + min(filled, 3)
    return 2 * depth + 2
