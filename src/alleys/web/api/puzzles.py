"""The solver's part in puzzles. Either route may answer 503, as the coach's do."""

from collections.abc import Mapping

from fastapi import APIRouter, Request

from alleys.coach.puzzles.judging import bounds_of
from alleys.coach.puzzles.mistakes import mistake_in
from alleys.formats.records import read_record
from alleys.web.api.asking import analyse_game, answer_of
from alleys.web.api.schemas import REFUSALS, RecordRequest
from alleys.web.hosting.pool import Answer, JobControl

router = APIRouter(prefix="/api/puzzle", responses=REFUSALS)


@router.post("/judge", response_model=None)
async def judge(asked: RecordRequest, request: Request) -> Answer:
    """After how many of these moves the game was last winnable, and first lost, if proved."""
    return await answer_of(analyse_game(request, _judge, asked.record), request)


@router.post("/mistake", response_model=None)
async def mistake(asked: RecordRequest, request: Request) -> Answer:
    """A puzzle from the move that lost this game. Unless it is `decided`, ask again later."""
    return await answer_of(analyse_game(request, _mistake, asked.record), request)


def _judge(control: JobControl, record: Mapping[str, object]) -> Answer:
    return bounds_of(read_record(record), control)._asdict()


def _mistake(control: JobControl, record: Mapping[str, object]) -> Answer:
    found = mistake_in(read_record(record), control)
    if isinstance(found, str):
        return {"decided": found == "none", "puzzle": None}
    return {"decided": True, "puzzle": found.as_json() | {"move": len(found.record.moves) + 1}}
