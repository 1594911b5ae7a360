from alleys.solver.kernels.layout import Layout, Step

class Planner:
    def __init__(self, layout: Layout, weights: dict[str, int], tables: int = ...) -> None: ...
    def wins(self, seed: int) -> bool:
        """Play the game out as the player with this seed."""
    def steps(self) -> list[Step]:
        """The moves of the last game played."""
