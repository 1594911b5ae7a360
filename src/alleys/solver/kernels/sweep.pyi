from collections.abc import Mapping

from alleys.solver.kernels.layout import Layout, Step
from alleys.solver.kernels.search import Status

class Sweep:
    """Used as a Search is. Steps lead to ANY_COLUMN or HOME.

    With a `width`, it keeps only that many talons of each size. It may then find a win sooner,
    or give up.
    """

    states: int
    memory: int
    is_exact: bool

    def __init__(
        self, layout: Layout, weights: Mapping[str, int], width: int | None = None
    ) -> None: ...
    def advance(self, states: int, memory: int) -> Status: ...
    def steps(self) -> list[Step]: ...
