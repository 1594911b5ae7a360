"""The Jinja environment, and the one way that a page is sent."""

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

import alleys
from alleys.learn.taglines import TAGLINES
from alleys.rules.games import MAIN_GAMES, RELATIVES
from alleys.web.pages.build import ASSETS
from alleys.web.pages.contact import contact_address
from alleys.web.pages.numbers import percent, span
from alleys.web.pages.pictures import picture
from alleys.web.pages.scripts import course_data, game_data, modules_of

READ = ["GET", "HEAD"]

templates = Environment(
    loader=PackageLoader("alleys.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    version=alleys.__version__,
    assets=ASSETS,
    modules_of=modules_of,
    course_data=course_data,
    contact=contact_address(),
    main_games=MAIN_GAMES,
    relatives=RELATIVES,
    taglines=TAGLINES,
    deal=alleys.deal,
    picture=picture,
)
templates.filters.update(game_data=game_data, percent=percent, span=span, thousands="{:,}".format)


def page(name: str, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(f"{name}.html").render(context), status)
