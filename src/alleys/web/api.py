"""The routes that the table calls. The server keeps nothing: each request carries its record."""

from fastapi import APIRouter
from pydantic import BaseModel

from alleys.formats.records import read_record
from alleys.rules.record import MOST_MOVES
from alleys.rules.routine import been_home, safe_moves
from alleys.web.table import lay_table

router = APIRouter(prefix="/api")


class TableRequest(BaseModel):
    record: dict[str, object]
    send_safe_cards_home: bool = False


@router.post("/table", response_model=None)
async def table(request: TableRequest) -> dict[str, object]:
    """The table after a record's moves, and any moves that followed by themselves."""
    record = read_record(request.record)
    followed = []
    if request.send_safe_cards_home:
        followed = safe_moves(record.position, been_home(record))[: MOST_MOVES - len(record.moves)]
    return {"table": lay_table(record.play(followed)), "followed": [*map(str, followed)]}
