"""The nearest ways to get somewhere in an open game."""

from .open_game cimport OpenGame, Seats, as_dealt, at_home, unpack
from .search cimport Node, State

from alleys.solver.kernels.search import Status


cdef class Rearranging(OpenGame):
    def __init__(self, layout):
        # With nothing to weigh but the moves made, states are stored nearest first.
        weights = dict.fromkeys(
            "family likeness out column out_of_order covering gap built over_due reserve astray"
            .split(), 0,
        )
        # A way ends before its cards go home, so it matters which of them it took from the reserve.
        OpenGame.__init__(self, layout, weights | {"move": 8}, pools=False)

    def ways_out(self, most_states):
        cdef unsigned index = 0
        while self.states < most_states:
            status = self.advance(200, 2**30)
            while index < self.states:
                index += 1
                if self.is_out(self.nodes[index].state):
                    self.winner = index
                    steps, self.winner = self.steps(), 0
                    yield steps
            if status is not Status.GOING:
                return

    cdef void expand(self, Node node) noexcept nogil:
        if not self.is_out(node.state):
            OpenGame.expand(self, node)

    cdef bint is_out(self, State state) noexcept nogil:
        cdef Seats seats = unpack(state), start = unpack(self.nodes[1].state)
        return as_dealt(seats) != as_dealt(start) or at_home(seats) != at_home(start)


cdef class Digging(Rearranging):
    cdef bint is_out(self, State state) noexcept nogil:
        return at_home(unpack(state)) != at_home(unpack(self.nodes[1].state))
