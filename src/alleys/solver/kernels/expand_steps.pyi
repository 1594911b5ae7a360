from alleys.solver.kernels.layout import Layout, Step

def expand_steps(layout: Layout, steps: list[Step]) -> list[Step]:
    """One step for each real move: to a column, HOME, or a turn of the stock."""
