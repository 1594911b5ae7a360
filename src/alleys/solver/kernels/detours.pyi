from alleys.solver.kernels.layout import Layout, Step

def shorten(layout: Layout, line: list[Step]) -> list[Step]:
    """A win no longer than `line`, whose steps must be legal and lead to columns or HOME."""
