"""The processes that do the coach's thinking, so that thinking never delays a move.

They are few, run at low priority, take only so much work from one visitor or in all, and stop
when nobody waits for them.
"""

import asyncio
import multiprocessing
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from starlette.exceptions import HTTPException

from alleys.survey.workers import tie_to_parent

Answer = dict[str, object]

ERRANDS_A_VISITOR = 3

# In a thinker, memory shared with the server: for each errand, a call to stop and its progress.
_board: Any = None


@dataclass
class Errand:
    """What a task knows of the request that waits for it."""

    slot: int
    deadline: float

    def is_set(self) -> bool:
        """Whether to stop: the time is up, or nobody waits any more."""
        return bool(_board[2 * self.slot]) or perf_counter() > self.deadline

    def report(self, progress: float) -> None:
        _board[2 * self.slot + 1] = progress


@dataclass(frozen=True)
class Thought:
    """The server's hold on an errand."""

    answer: "asyncio.Future[Answer]"
    progress: Callable[[], float]
    abandon: Callable[[], None]


class Busy(HTTPException):
    def __init__(self) -> None:
        super().__init__(503, "The coach is busy. Try again in a moment.", {"Retry-After": "1"})


class Thinkers:
    """To be used from the event loop only. `queue` errands may wait for a process."""

    def __init__(self, processes: int, niceness: int, queue: int) -> None:
        self._processes, self._niceness = processes, niceness
        self._context = multiprocessing.get_context("spawn")
        self._free_slots = list(range(processes + queue))
        self._board = self._context.RawArray("d", 2 * len(self._free_slots))
        self._visitors = Counter[str]()
        self._pool = self._start()

    @property
    def errands(self) -> int:
        return self._visitors.total()

    def think(
        self, visitor: str, seconds: float, task: Callable[..., Answer], *arguments: object
    ) -> Thought:
        """Start `task(errand, *arguments)`, or raise Busy."""
        if not self._free_slots or self._visitors[visitor] >= ERRANDS_A_VISITOR:
            raise Busy
        slot, loop = self._free_slots[-1], asyncio.get_running_loop()
        self._board[2 * slot : 2 * slot + 2] = [0, 0]
        running = self._submit(slot, seconds, task, arguments)
        self._free_slots.pop()
        self._visitors[visitor] += 1
        answer: asyncio.Future[Answer] = loop.create_future()

        def finish() -> None:
            self._free_slots.append(slot)
            self._visitors -= Counter([visitor])
            if not answer.done():
                _pass_on(running, answer)

        def abandon() -> None:
            if not running.done():
                self._board[2 * slot] = 1
            answer.cancel()

        running.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(finish))
        return Thought(answer, lambda: self._board[2 * slot + 1], abandon)

    def close(self) -> None:
        self._board[::2] = [1] * (len(self._board) // 2)
        self._pool.shutdown(cancel_futures=True)

    def _submit(self, *errand: Any) -> Future[Answer]:
        try:
            return self._pool.submit(_run, *errand)
        except BrokenExecutor:
            self._pool = self._start()
            return self._pool.submit(_run, *errand)

    def _start(self) -> ProcessPoolExecutor:
        settings = self._board, self._niceness
        pool = ProcessPoolExecutor(self._processes, self._context, _settle_in, settings)
        for _ in range(self._processes):
            pool.submit(int)  # Starts a process now, so that no visitor need wait for it.
        return pool


def _pass_on(running: Future[Answer], answer: "asyncio.Future[Answer]") -> None:
    error = Busy() if running.cancelled() else running.exception()
    if error:
        answer.set_exception(Busy() if isinstance(error, BrokenExecutor) else error)
    else:
        answer.set_result(running.result())


def _settle_in(board: object, niceness: int) -> None:
    global _board
    _board = board
    tie_to_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _run(
    slot: int, seconds: float, task: Callable[..., Answer], arguments: tuple[object, ...]
) -> Answer:
    errand = Errand(slot, perf_counter() + seconds)
    return {} if errand.is_set() else task(errand, *arguments)
