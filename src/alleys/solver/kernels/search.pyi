from enum import IntEnum

from alleys.solver.kernels.layout import Step

class Status(IntEnum):
    GOING = 0
    WON = 1
    EXHAUSTED = 2
    FULL = 3

class Search:
    @property
    def states(self) -> int: ...
    @property
    def memory(self) -> int: ...
    @property
    def is_exact(self) -> bool:
        """False for an easier game, in which only a loss proves anything."""
    def advance(self, states: int, memory: int) -> Status:
        """Store about this many more states, in at most this many bytes. Releases the GIL."""
    def steps(self) -> list[Step]:
        """The way to the win that was found."""
