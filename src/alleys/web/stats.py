"""The statistics page. The server keeps no games: the page counts those in the browser."""

from fastapi import APIRouter
from fastapi.responses import Response

from alleys.web.templating import page

router = APIRouter(include_in_schema=False)


@router.api_route("/stats", methods=["GET", "HEAD"])
async def statistics() -> Response:
    return page("stats")
