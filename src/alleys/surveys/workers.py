"""Where deals are worked on: in this process, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from alleys.rules.errors import AlleysError


class Workers(NamedTuple):
    executor: Executor
    size: Callable[[], int]


StartWorkers = Callable[[], AbstractContextManager[Workers]]
"""Called again if the workers die."""


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), tie_to_parent)
    try:
        yield Workers(pool, lambda: jobs)
    finally:
        # Nobody waits for the pending deals any more.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


def tie_to_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise AlleysError(
            "--cluster needs Dask: run pip install '.[cluster]' in the Alleys folder."
        ) from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise AlleysError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
