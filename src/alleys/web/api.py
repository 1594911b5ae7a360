"""The routes that the table calls. The server stores nothing: each request carries its record."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StrictInt, StrictStr

from alleys.rules.record import MOST_MOVES
from alleys.rules.routine import been_home, safe_moves
from alleys.web.seats import seat_of, visitor_of
from alleys.web.table import lay_table


class Refusal(BaseModel):
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Bad input, or too much of it"},
    503: {"model": Refusal, "description": "The coach is busy"},
}
router = APIRouter(prefix="/api", responses=REFUSALS)


class RecordRequest(BaseModel):
    record: dict[str, StrictStr | StrictInt | None] = Field(
        examples=[{"version": 1, "game": "blind-alleys", "deal": "1", "moves": "AD-F draw"}]
    )


class TableRequest(RecordRequest):
    send_safe_cards_home: bool = False


@router.post("/table")
async def table(asked: TableRequest, request: Request) -> JSONResponse:
    """The table after a record's moves, and any moves that followed by themselves."""
    record = await seat_of(visitor_of(request)).replay(asked.record)
    followed = []
    if asked.send_safe_cards_home:
        followed = safe_moves(record.position, been_home(record))[: MOST_MOVES - len(record.moves)]
    # Given a plain dict, FastAPI would take as long to copy it as it took to make.
    return JSONResponse(
        {"table": lay_table(record.play(followed)), "followed": [*map(str, followed)]}
    )
