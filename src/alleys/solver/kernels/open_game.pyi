from collections.abc import Iterable, Mapping

from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.search import Search

class OpenGame(Search):
    """Steps lead onto a card, to a SPACE or HOME.

    If it `pools` the reserve, it does not tell apart two cards of one rank that began there.
    """

    def __init__(
        self,
        layout: Layout,
        weights: Mapping[str, int],
        guide: Iterable[int] = (),
        pools: bool = True,
    ) -> None: ...
