from enum import IntEnum

from alleys.solver.kernels.layout import Step

class Status(IntEnum):
    GOING = 0
    WON = 1
    EXHAUSTED = 2
    FULL = 3
    GAVE_UP = 4
    """It has no more states to try, but left some out."""

class Search:
    @property
    def states(self) -> int: ...
    @property
    def memory(self) -> int: ...
    @property
    def is_exact(self) -> bool:
        """False for an easier game, in which only a loss proves anything."""
    @property
    def winner(self) -> int:
        """The state that won, or 0. States are numbered from 1, as they are found."""
    def way_to(self, index: int) -> list[int]:
        """The states from the first to this one."""
    def advance(self, states: int, memory: int) -> Status:
        """Store about this many more states, in at most this many bytes. Releases the GIL."""
    def steps(self) -> list[Step]:
        """The way to the win that was found."""
