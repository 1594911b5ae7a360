"""The addresses that people visit."""

from collections.abc import Callable
from functools import cache

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse, RedirectResponse, Response

from alleys.rules.dealing import deal_number
from alleys.rules.games import Game, find_game
from alleys.web.guides import reference_context, rules_context
from alleys.web.templating import page, templates

router = APIRouter(include_in_schema=False)
_READ = ["GET", "HEAD"]


@router.api_route("/", methods=_READ)
async def home() -> Response:
    return page("home")


@router.api_route("/healthz", methods=_READ)
async def health() -> Response:
    return PlainTextResponse("ok")


@router.api_route("/pack.svg", methods=_READ)
async def pack() -> Response:
    return Response(_pack(), media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


@router.api_route("/{name}", methods=_READ)
async def table(name: str) -> Response:
    game = find_game(name)
    if name != game.id:
        return RedirectResponse(f"/{game.id}")
    return page("table", game=game)


@router.api_route("/{name}/rules", methods=_READ)
async def rules(name: str) -> Response:
    return _about(name, "rules", rules_context)


@router.api_route("/{name}/reference", methods=_READ)
async def reference(name: str) -> Response:
    return _about(name, "reference", reference_context)


@router.api_route("/{name}/{number}", methods=_READ)
async def numbered_table(name: str, number: str) -> Response:
    game, deal = find_game(name), deal_number(number)
    if (name, number) != (game.id, str(deal)):
        return RedirectResponse(f"/{game.id}/{deal}")
    return page("table", game=game)


def _about(name: str, topic: str, context: Callable[[Game], dict[str, object]]) -> Response:
    game = find_game(name)
    if name != game.id:
        return RedirectResponse(f"/{game.id}/{topic}")
    return page(topic, 200, game=game, **context(game))


@cache
def _pack() -> str:
    return templates.get_template("pack/pack.svg").render()
