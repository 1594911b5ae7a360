"""Lessons over HTTP, for programs. The site's own pages judge them themselves."""

from asyncio import to_thread

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictStr

from alleys.formats.positions import write_position
from alleys.learn.lessons.courses import chart_of, find_lesson
from alleys.learn.lessons.judging import MOST_MOVES, judge
from alleys.rules.games import find_game
from alleys.web.api.schemas import REFUSALS

router = APIRouter()


class LessonRequest(BaseModel):
    game: StrictStr = Field(examples=["blind-alleys"])
    lesson: StrictStr = Field(examples=["two-passes"])


class AttemptRequest(LessonRequest):
    moves: StrictStr = Field(examples=["draw draw"])


@router.post("/api/lesson/start", responses=REFUSALS)
async def start(request: LessonRequest) -> dict[str, str]:
    """A lesson's first position, as the board of a record."""
    game = find_game(request.game)
    return {"board": write_position(find_lesson(game, request.lesson).layout.on(game))}


@router.post("/api/lesson/judge", responses=REFUSALS, response_model=None)
async def judgement(request: AttemptRequest) -> dict[str, object]:
    """How a lesson stands after these moves, and the move to show next."""
    game = find_game(request.game)
    lesson = find_lesson(game, request.lesson)
    chart = await to_thread(chart_of, game, lesson)
    found = judge(lesson, chart, request.moves.split(maxsplit=MOST_MOVES))
    written = {"show": found.show and str(found.show), "finish": [*map(str, found.finish)]}
    return found._asdict() | written
