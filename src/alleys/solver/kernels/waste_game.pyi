from collections.abc import Mapping

from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Search

class WasteGame(Search):
    """Steps lead to ANY_COLUMN or HOME.

    For an easier game, keep only the first few cards of waste and stock in order. The others
    are then free at any time. Passes are then unlimited.
    """

    def __init__(
        self, layout: Layout, weights: Mapping[str, int], kept_in_order: int = 52
    ) -> None: ...
