from collections.abc import Iterable, Mapping, Sequence

from alleys.solver.kernels.layout import Layout
from alleys.solver.kernels.open_game import OpenGame

SHAPE: tuple[int, int]
"""How many traits there are, and how many units in each of a network's layers."""

class Network:
    def __init__(self, layers: Mapping[str, object]) -> None: ...
    def promise(self, traits: Sequence[int]) -> int:
        """How likely a state is to lie on a winning line, in sixteenths of the log odds."""

class LearnedGame(OpenGame):
    def __init__(
        self,
        layout: Layout,
        weights: Mapping[str, int],
        network: Network,
        guide: Iterable[int] = (),
    ) -> None: ...

def traits_of(search: OpenGame, index: int) -> list[int]: ...
