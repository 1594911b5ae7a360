"""Putting a request's question to the pool, and waiting for the answer."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import Request

from alleys.rules.moves import split_moves
from alleys.rules.record import check_length
from alleys.web.hosting.limits import visitor_of
from alleys.web.hosting.pool import Answer, Busy, Job, Pool

SECONDS = 2.5


def analyse(request: Request, task: Callable[..., Answer], *arguments: object) -> Job:
    analysis_pool: Pool = request.app.state.analysis_pool
    return analysis_pool.submit(visitor_of(request), SECONDS, task, *arguments)


def analyse_game(
    request: Request, task: Callable[..., Answer], record: Mapping[str, object]
) -> Job:
    """Too long a game is refused here, however busy the pool is."""
    check_length(len(split_moves(str(record.get("moves")))))
    return analyse(request, task, record)


async def answer_of(job: Job, request: Request) -> Answer:
    # The body has been read, so the next thing to be received is the visitor's leaving.
    left: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([job.answer, left], return_when=asyncio.FIRST_COMPLETED)
        if not job.answer.done():
            raise Busy
        return job.answer.result()
    finally:
        left.cancel()
        job.abandon()
