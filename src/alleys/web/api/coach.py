"""The coach's routes. Any of them may answer 503, with Retry-After, when the pool is busy."""

import asyncio
import datetime
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import Response, StreamingResponse
from pydantic import Base64Bytes, BaseModel, Field

from alleys.rules.errors import AlleysError
from alleys.rules.games import find_game
from alleys.web.api import coach_jobs
from alleys.web.api.asking import SECONDS, analyse, analyse_game, answer_of
from alleys.web.api.replay_cache import cache_of
from alleys.web.api.schemas import REFUSALS, RecordRequest
from alleys.web.hosting.limits import USUAL_PER_ADDRESS, per_address, visitor_of
from alleys.web.hosting.pool import Answer, Busy, Job, Pool

_PROGRESS_SECONDS = 0.1


@asynccontextmanager
async def _start_pools(app: FastAPI) -> AsyncIterator[None]:
    # One more than a visitor can usually occupy, so that an easy question need not wait for hard
    # ones. A larger allowance lengthens the queues instead, since each process takes memory.
    processes, allowance = USUAL_PER_ADDRESS + 1, per_address()
    more = max(0, allowance - USUAL_PER_ADDRESS)
    app.state.analysis_pool = Pool(processes, niceness=10, queue=1 + more, per_visitor=allowance)
    # Dealing has a process of its own, so that a new game never queues behind a review.
    app.state.deal_pool = Pool(1, niceness=0, queue=30 + more, per_visitor=allowance)
    try:
        yield
    finally:
        app.state.analysis_pool.close()
        app.state.deal_pool.close()


router = APIRouter(prefix="/api", lifespan=_start_pools, responses=REFUSALS)


class DealRequest(BaseModel):
    game: str = Field(examples=["blind-alleys"])
    level: Literal["winnable", "easy", "medium", "hard"] = "winnable"
    date: datetime.date | None = None


class PositionRequest(BaseModel):
    game: str = Field(examples=["streets-and-alleys"])
    text: str = ""
    file: Base64Bytes | None = None


@router.post("/deal", response_model=None)
async def deal(asked: DealRequest, request: Request) -> Answer:
    """The number of a winnable deal: of a level, or the one for a date."""
    game, level = find_game(asked.game).id, None if asked.level == "winnable" else asked.level
    deal_pool: Pool = request.app.state.deal_pool
    job = deal_pool.submit(visitor_of(request), SECONDS, coach_jobs.deal, game, level, asked.date)
    return await answer_of(job, request)


@router.post("/position", response_model=None)
async def position(asked: PositionRequest, request: Request) -> Answer:
    """A pasted or uploaded position as a clean board; or its text, with the mistake in it."""
    data = asked.text if asked.file is None else asked.file
    return await answer_of(analyse(request, coach_jobs.position, asked.game, data), request)


@router.post("/hint", response_model=None)
async def hint(asked: RecordRequest, request: Request) -> Answer:
    """The coach's next move, and why."""
    return await answer_of(analyse_game(request, coach_jobs.hint, asked.record), request)


@router.post("/verdict", response_model=None)
async def verdict(asked: RecordRequest, request: Request) -> Answer:
    """Whether the game can still be won, seeing every card, and how."""
    return await answer_of(analyse_game(request, coach_jobs.verdict, asked.record), request)


@router.post("/moves", response_model=None)
async def moves(asked: RecordRequest, request: Request) -> Answer:
    """The verdict after each legal move, seeing every card."""
    return await answer_of(analyse_game(request, coach_jobs.moves, asked.record), request)


@router.post("/review", response_class=StreamingResponse)
async def review(asked: RecordRequest, request: Request) -> Response:
    """Lines of JSON: the progress so far, again and again, and last the review."""
    # The stream begins with status 200, perhaps before the job does: too late to refuse a record.
    await cache_of(visitor_of(request)).replay(asked.record)
    job = analyse(request, coach_jobs.review, asked.record)
    # Most reviews end at once. If such a one fails, the status can still say so.
    await asyncio.wait([job.answer], timeout=_PROGRESS_SECONDS)
    if job.answer.done():
        job.answer.result()
    # Compression would hold the lines back, and so would a proxy's buffer.
    headers = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(_lines(job), headers=headers, media_type="application/x-ndjson")


async def _lines(job: Job) -> AsyncIterator[str]:
    try:
        while not job.answer.done():
            yield json.dumps({"progress": round(job.progress(), 2)}) + "\n"
            await asyncio.wait([job.answer], timeout=_PROGRESS_SECONDS)
        yield json.dumps(job.answer.result()) + "\n"
    except AlleysError as error:
        yield json.dumps({"message": str(error)}) + "\n"
    except Busy as error:
        yield json.dumps({"message": error.detail}) + "\n"
    finally:
        job.abandon()
