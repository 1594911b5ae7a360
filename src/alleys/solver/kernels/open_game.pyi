from collections.abc import Iterable, Mapping

from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Search

class OpenGame(Search):
    """Steps lead onto a card, to a SPACE or HOME."""

    def __init__(
        self, layout: Layout, weights: Mapping[str, int], guide: Iterable[int] = ()
    ) -> None: ...
