# cython: language_level=3
"""A search that tries every legal move and prunes nothing, to check the solver against.

It is compiled only so that thousands of positions take seconds. Its moves are checked against
the rules in Python.
"""

from alleys.solver.kernels.bits cimport HOME, NO_CARD, PACK
from alleys.solver.kernels.table cimport (
    Rules, Table, can_go_home, can_lift, can_turn, move, set_table, takes, turn,
)


def legal_steps(layout):
    cdef Rules rules
    cdef Table table
    set_table(&table, &rules, layout)
    return steps_from(&table)


def can_win(layout, int most_states):
    """True, False, or None if there are too many states to tell."""
    cdef Rules rules
    cdef Table table, after
    cdef bytes kept
    set_table(&table, &rules, layout)
    seen, waiting = {key(&table)}, [(<char*>&table)[: sizeof(Table)]]
    while waiting and len(seen) < most_states:
        kept = waiting.pop()
        table = (<Table*><char*>kept)[0]
        if table.home == PACK:
            return True
        for card, target in steps_from(&table):
            after = table
            if card == NO_CARD:
                turn(&after)
            else:
                move(&after, card, target)
            kept = key(&after)
            if kept not in seen:
                seen.add(kept)
                waiting.append((<char*>&after)[: sizeof(Table)])
    return None if waiting else False


cdef list steps_from(Table* table):
    """Moves home come last, so that they are tried first."""
    cdef int card, column
    steps, homeward = [(NO_CARD, 0)] if can_turn(table) else [], []
    for card in range(52):
        if can_lift(table, card):
            for column in range(table.rules.width):
                if takes(table, column, card):
                    steps.append((card, column))
            if can_go_home(table, card):
                homeward.append((card, HOME))
    return steps + homeward


cdef bytes key(Table* table):
    """What lies on what. The order of the columns counts only where a stock is dealt along them."""
    cdef unsigned char[3] counts = [table.size, table.turned, 0]
    counts[2] = table.pass_number if table.rules.passes else 0
    return b"".join([
        (<char*>table.under)[:52],
        (<char*>&table.home)[:24],  # With the reserve and the face-down cards.
        (<char*>table.talon)[: table.size],
        (<char*>counts)[:3],
        (<char*>table.end)[: table.rules.width if table.rules.onto_columns else 0],
    ])
