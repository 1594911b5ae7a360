"""What runs on a Dask worker.

A task is plain bytes for `pickle.loads`, which does the work as it loads them. So the scheduler
needs no Alleys, and a worker without it raises an ImportError where it might else have crashed.
"""

import pickle
from functools import cache

import psutil
from distributed import get_worker

import alleys
from alleys.rules.errors import AlleysError
from alleys.surveys.questions import Answers, Question, ask_each

# Dask pauses a worker at 80% of its limit, and a search overshoots while its table grows.
_USABLE_SHARE = 0.65
_LEAST_MEMORY = 16_000_000


def pack(question: Question, deals: list[int]) -> bytes:
    # The question is packed apart, since another version may be unable to load it.
    arguments = alleys.__version__, pickle.dumps(question), deals

    class Call:
        def __reduce__(self) -> tuple[object, ...]:
            return _run, arguments

    return pickle.dumps(Call())


def _run(version: str, packed_question: bytes, deals: list[int]) -> Answers:
    worker = get_worker()
    if version != alleys.__version__:
        raise AlleysError(
            f"The Dask worker at {worker.address} has Alleys {alleys.__version__}, not {version}. "
            "Install the same version on every worker."
        )
    question: Question = pickle.loads(packed_question)
    if limit := worker.memory_manager.memory_limit:
        spare = int(limit * _USABLE_SHARE - _idle_memory()) // worker.state.nthreads
        if spare < _LEAST_MEMORY:
            raise AlleysError(
                f"The Dask worker at {worker.address} has too little memory for a search. "
                "Raise its --memory-limit."
            )
        question = question.within(spare)
    return ask_each(question, deals)


@cache
def _idle_memory() -> int:
    """Measured before the first search, as later another thread's would count too."""
    return int(psutil.Process().memory_info().rss)
