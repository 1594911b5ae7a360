"""The Jinja environment, and the one way that a page is sent."""

from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

import alleys
from alleys.learn.taglines import TAGLINES
from alleys.rules.games import MAIN_GAMES, RELATIVES
from alleys.web.contact import contact_address
from alleys.web.numbers import percent, span
from alleys.web.pictures import picture

STATIC = Path(__file__).parent / "static"

templates = Environment(
    loader=PackageLoader("alleys.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    version=alleys.__version__,
    contact=contact_address(),
    main_games=MAIN_GAMES,
    relatives=RELATIVES,
    taglines=TAGLINES,
    deal=alleys.deal,
    picture=picture,
)
templates.filters.update(percent=percent, span=span, thousands="{:,}".format)


def page(name: str, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(f"{name}.html").render(context), status)
