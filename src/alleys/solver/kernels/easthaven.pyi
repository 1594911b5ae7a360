from collections.abc import Mapping

from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Search

class Easthaven(Search):
    """Steps lead to a column or HOME, or deal."""

    def __init__(self, layout: Layout, weights: Mapping[str, int]) -> None: ...
