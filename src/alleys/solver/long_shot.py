"""One wide beam search, for a win that the other searches are slow to find."""

from alleys.rules.games import BAKERS_DOZEN, PAS_SEUL
from alleys.rules.moves import Move
from alleys.rules.position import Position
from alleys.rules.variants import nearest_usual
from alleys.solver.kernels.beam import Beam
from alleys.solver.kernels.layout import Layout
from alleys.solver.lines import checked_line
from alleys.solver.shortening import TURN, beam_weights

# It wins about two in five of their hardest deals, and won none in three other games.
_GAMES = (PAS_SEUL, BAKERS_DOZEN)
_WIDTH = 1000
_MOST_MOVES = 110  # Besides one home for each card.


class LongShot:
    def __init__(self, start: Position) -> None:
        self._start = start
        self._beam: Beam | None = None
        self._is_over = nearest_usual(start.game) not in _GAMES

    def goes_on(self, spare_memory: float) -> bool:
        return not self._is_over and Beam.memory(_WIDTH, _MOST_MOVES) <= spare_memory

    def take_turn(self) -> tuple[Move, ...]:
        """The win, once one is found."""
        layout = Layout.of(self._start)
        self._beam = self._beam or Beam(layout, beam_weights(self._start.game), _WIDTH, _MOST_MOVES)
        if self._beam.advance(TURN):
            return ()
        steps, self._beam, self._is_over = self._beam.steps(), None, True
        return checked_line(self._start, layout, steps) if steps else ()
