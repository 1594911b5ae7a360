from alleys.solver.kernels.layout import Layout, Step

class Beam:
    """Looks for a win in fewer than `limit` moves, not counting one home for each card."""

    def __init__(self, layout: Layout, weights: dict[str, int], width: int, limit: int) -> None: ...
    @staticmethod
    def memory(width: int, limit: int) -> int:
        """About the most bytes that such a search takes."""
    @property
    def states(self) -> int: ...
    @property
    def is_complete(self) -> bool:
        """Whether it has been wide enough for every table so far."""
    def advance(self, states: int) -> bool:
        """Keep this many more states, and say whether there are more. Releases the GIL."""
    def steps(self) -> list[Step]:
        """Every move of the win that was found, if any."""
