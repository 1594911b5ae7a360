from collections.abc import Iterator

from alleys.solver.kernels.layout import Layout, Step

class Rearranging:
    def __init__(self, layout: Layout) -> None: ...
    def ways_out(self, most_states: int) -> Iterator[list[Step]]:
        """Each line whose last step alone cannot be undone, the shortest first."""

class Digging(Rearranging):
    """Its ways out are the lines whose last step alone sends a card home."""
