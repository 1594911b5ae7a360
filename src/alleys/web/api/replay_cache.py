"""Replaying visitors' games on the event loop, so that no long game holds up the others."""

import asyncio
from collections.abc import Mapping
from functools import lru_cache

from alleys.formats.records import read_unplayed
from alleys.rules.record import Record, check_length

_MOVES_A_TURN = 400  # About 3 ms.
_VISITORS = 500


class ReplayCache:
    """A visitor's requests take turns here, and the next usually carries on from the last."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._record: Record | None = None
        self._moves = ""

    async def replay(self, saved: Mapping[str, object]) -> Record:
        """What `read_record` gives, worked out a few moves at a time."""
        async with self._turn:
            start, moves = read_unplayed(saved)
            check_length(len(moves))
            record = self._furthest_known(start, moves)
            for first in range(len(record.moves), len(moves), _MOVES_A_TURN):
                await asyncio.sleep(0)
                record = record.play(moves[first : first + _MOVES_A_TURN])
            self._record, self._moves = record, " ".join(moves)
            return record

    def _furthest_known(self, start: Record, moves: list[str]) -> Record:
        last = self._record
        if last and (last.start, last.deal) == (start.start, start.deal):
            return last if " ".join(moves[: len(last.moves)]) == self._moves else start
        return start


@lru_cache(maxsize=_VISITORS)
def cache_of(visitor: str) -> ReplayCache:
    return ReplayCache()
