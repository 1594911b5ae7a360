"""The site, put together."""

import mimetypes

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

import alleys
from alleys.web import api, coaching, lessons, pages, stats
from alleys.web.headers import StandardHeaders
from alleys.web.limits import BodyLimit
from alleys.web.problems import explain_problems
from alleys.web.templating import STATIC

# Some systems call .js files plain text, and browsers refuse those as modules.
mimetypes.add_type("text/javascript", ".js")


def create_app() -> FastAPI:
    # FastAPI's own documentation pages would load scripts from other hosts.
    app = FastAPI(title="Alleys", version=alleys.__version__, docs_url=None, redoc_url=None)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(StandardHeaders)
    explain_problems(app)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.include_router(api.router)
    app.include_router(coaching.router)
    app.include_router(stats.router)
    app.include_router(lessons.router)
    app.include_router(pages.router)
    return app
