"""The service worker and the manifest, which let the site be installed and played offline."""

import json
from functools import cache

from fastapi import APIRouter
from fastapi.responses import JSONResponse, Response

from alleys.rules.games import GAMES, MAIN_GAMES
from alleys.web.pages.build import ASSETS, BUILD, STATIC
from alleys.web.pages.templating import READ, page

router = APIRouter(include_in_schema=False)

_WORKER = STATIC / "service-worker.js"
_MANIFEST = {
    "id": "/",
    "name": "Alleys",
    "description": "Streets and Alleys, Blind Alleys and their relatives.",
    "start_url": "/",
    "display": "standalone",
    "background_color": "#114a39",
    "theme_color": "#114a39",
    "icons": [
        {
            "src": f"/static/icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
    "shortcuts": [{"name": game.name, "url": f"/{game.id}"} for game in MAIN_GAMES],
}


@router.api_route("/manifest.webmanifest", methods=READ)
async def manifest() -> Response:
    return JSONResponse(_MANIFEST, media_type="application/manifest+json")


@router.api_route("/offline", methods=READ)
async def offline() -> Response:
    """What the worker shows for an address that it does not hold and cannot fetch."""
    return page("problem", message="This address cannot be reached just now.", meant=None)


@router.api_route("/service-worker.js", methods=READ)
async def service_worker() -> Response:
    return Response(_worker(), media_type="text/javascript")


@cache
def _worker() -> str:
    topics = ["", "/rules", "/lessons", "/puzzles", "/reference"]
    files = [*STATIC.glob("css/*.css"), *STATIC.glob("js/**/*.js"), STATIC / "icon.svg"]
    files += STATIC.glob("levels/*/*.json")
    names = sorted(["pack.svg", *(file.relative_to(STATIC).as_posix() for file in files)])
    site = {
        "build": BUILD,
        "games": [*GAMES],
        "pages": ["/", "/stats", "/offline", "/manifest.webmanifest"]
        + [f"/{game}{topic}" for topic in topics for game in GAMES],
        "files": [f"{ASSETS}/{name}" for name in names],
    }
    return f"const SITE = {json.dumps(site)};\n{_WORKER.read_text('utf-8')}"
