"""The routes that the table calls. The server keeps nothing: each request carries its record."""

from typing import Any

from fastapi import APIRouter
from pydantic import Base64Bytes, BaseModel, Field

from alleys.formats.decoding import decode
from alleys.formats.positions import read_position, write_position
from alleys.formats.records import read_record
from alleys.rules.errors import PositionError
from alleys.rules.record import MOST_MOVES
from alleys.rules.routine import been_home, safe_moves
from alleys.web.table import lay_table


class Refusal(BaseModel):
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Bad input, or too much of it"},
    503: {"model": Refusal, "description": "The coach is busy"},
}
router = APIRouter(prefix="/api", responses=REFUSALS)


class RecordRequest(BaseModel):
    record: dict[str, object] = Field(
        examples=[{"version": 1, "game": "blind-alleys", "deal": "1", "moves": "AD-F draw"}]
    )


class TableRequest(RecordRequest):
    send_safe_cards_home: bool = False


class PositionRequest(BaseModel):
    game: str = Field(examples=["streets-and-alleys"])
    text: str = ""
    file: Base64Bytes | None = None


@router.post("/table", response_model=None)
async def table(request: TableRequest) -> dict[str, object]:
    """The table after a record's moves, and any moves that followed by themselves."""
    record = read_record(request.record)
    followed = []
    if request.send_safe_cards_home:
        followed = safe_moves(record.position, been_home(record))[: MOST_MOVES - len(record.moves)]
    return {"table": lay_table(record.play(followed)), "followed": [*map(str, followed)]}


@router.post("/position", response_model=None)
async def position(request: PositionRequest) -> dict[str, object]:
    """A pasted or uploaded position as a clean board; or its text, with the mistake in it."""
    text = decode(request.text if request.file is None else request.file)
    try:
        board = write_position(read_position(request.game, text))
    except PositionError as error:
        return {"text": text, "board": None, "message": str(error), "line": error.line}
    return {"text": text, "board": board, "message": None, "line": None}
