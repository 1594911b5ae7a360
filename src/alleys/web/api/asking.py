"""Putting a request's question to the pool, and waiting for the answer."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import Request

from alleys.web.hosting.limits import visitor_of
from alleys.web.hosting.pool import Answer, Busy, Job, Pool

SECONDS = 2.5


def analyse(request: Request, task: Callable[..., Answer], *arguments: object) -> Job:
    analysis_pool: Pool = request.app.state.analysis_pool
    return analysis_pool.submit(visitor_of(request), SECONDS, task, *arguments)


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
