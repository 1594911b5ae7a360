"""The site, put together."""

import mimetypes

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

import alleys
from alleys.web.api import coach, lessons, puzzles, table_route
from alleys.web.hosting.headers import StandardHeaders
from alleys.web.hosting.limits import BodyLimit
from alleys.web.pages import offline, routes
from alleys.web.pages.build import ASSETS, BUILD, STATIC
from alleys.web.problems import explain_problems

# Some systems call .js files plain text, and browsers refuse those as modules.
mimetypes.add_type("text/javascript", ".js")


def create_app() -> FastAPI:
    # FastAPI's own documentation pages would load scripts from other hosts.
    app = FastAPI(title="Alleys", version=alleys.__version__, docs_url=None, redoc_url=None)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(StandardHeaders, build=BUILD, assets=ASSETS)
    explain_problems(app)
    app.add_api_route(f"{ASSETS}/pack.svg", routes.pack, include_in_schema=False)
    for folder in (ASSETS, "/static"):
        app.mount(folder, StaticFiles(directory=STATIC))
    # Last comes the one that takes any name for a game's.
    for part in (table_route, coach, lessons, puzzles, offline, routes):
        app.include_router(part.router)
    return app
