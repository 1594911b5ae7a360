# The columns of a game with a waste, known by their locked cards.
#
# A face-up card is locked if it lies where it could not be put back, and loose otherwise. A loose
# card can move, with its run, between twins and to and from a space that takes it, and can always
# move back. So it does not matter where it lies.

from .bits cimport Cards, has, lower_in_suit, only, take
from .colours cimport children, parents

cdef struct LockWeights:
    int locked  # for a card that is locked, or will be when it is uncovered
    int depth  # halves for each card beneath it
    int high  # eighths for each of its ranks
    int over_suit  # if a lower card of its suit is beneath it
    int over_parent  # if a card that it could lie on is beneath it

cdef struct Locks:
    Cards locked  # The topmost of each column.
    Cards beneath
    int cost

# For each card that is or will be locked: its column, before it leaves and after.
cdef struct Stacks:
    Locks before[52]
    Locks after[52]


cdef inline Locks lay_stacks(Stacks* stacks, layout, LockWeights weights) except *:
    """Fill in the stacks, and return the locks that the game starts with."""
    cdef Cards beneath, fitting, locked = 0
    cdef Locks top
    cdef int depth, card, cost
    for column, down in zip(layout.columns, layout.down):
        beneath, fitting, top = 0, layout.fillers, Locks(0, 0, 0)
        for depth, card in enumerate(column):
            if not has(fitting, card):
                cost = (
                    weights.locked
                    + weights.depth * depth // 2
                    + weights.high * (card >> 2) // 8
                    + weights.over_suit * (beneath & lower_in_suit(card) != 0)
                    + weights.over_parent * (beneath & parents(only(card)) != 0)
                )
                stacks.after[card] = top
                top = stacks.before[card] = Locks(only(card), beneath, top.cost + cost)
            beneath |= only(card)
            fitting = children(only(card)) if depth >= down else 0
        locked |= top.locked
    return locks_of(stacks, locked)


cdef inline Locks locks_of(Stacks* stacks, Cards locked) noexcept nogil:
    cdef Locks found = Locks(locked, 0, 0)
    cdef Locks* column
    while locked:
        column = &stacks.before[take(&locked)]
        found.beneath |= column.beneath
        found.cost += column.cost
    return found


cdef inline Locks unlocked(Stacks* stacks, Locks locks, int card) noexcept nogil:
    """The locks once `card` has left its place."""
    if not has(locks.locked, card):
        return locks
    cdef Locks before = stacks.before[card], after = stacks.after[card]
    return Locks(
        locks.locked ^ before.locked ^ after.locked,
        locks.beneath ^ before.beneath ^ after.beneath,
        locks.cost - before.cost + after.cost,
    )
