"""The table over HTTP, for programs. The site's own pages lay it themselves."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from alleys.rules.record import MOST_MOVES
from alleys.rules.routine import been_home, safe_moves
from alleys.web.api.replay_cache import cache_of
from alleys.web.api.schemas import REFUSALS, RecordRequest
from alleys.web.api.table import lay_table
from alleys.web.hosting.limits import visitor_of

router = APIRouter(prefix="/api", responses=REFUSALS)


class TableRequest(RecordRequest):
    send_safe_cards_home: bool = False


@router.post("/table")
async def table(asked: TableRequest, request: Request) -> JSONResponse:
    """The table after a record's moves, and any moves that followed by themselves."""
    record = await cache_of(visitor_of(request)).replay(asked.record)
    followed = []
    if asked.send_safe_cards_home:
        followed = safe_moves(record.position, been_home(record))[: MOST_MOVES - len(record.moves)]
    # Given a plain dict, FastAPI would take as long to copy it as it took to make.
    return JSONResponse(
        {"table": lay_table(record.play(followed)), "followed": [*map(str, followed)]}
    )
