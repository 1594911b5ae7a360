from alleys import CardMove
from alleys.solver.kernels.layout import HOME, NO_CARD, NUMBERS


def step_of(move):
    if not isinstance(move, CardMove):
        return NO_CARD, 0
    return NUMBERS[move.card], HOME if move.column is None else move.column - 1
