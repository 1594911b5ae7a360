"""The Jinja environment, and the one way that a page is written."""

from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined

import alleys
from alleys.deals.daily import daily_lists
from alleys.language.catalogues import ENGLISH
from alleys.language.formats import all_of, number, percent
from alleys.language.messages import _, spoken
from alleys.learn.overviews import OVERVIEWS
from alleys.web.owner.choices import ALLEYS, Owner
from alleys.web.owner.links import link_from, passage_html
from alleys.web.pages import scripts
from alleys.web.pages.contact import contact_address
from alleys.web.pages.pictures import picture
from alleys.web.pages.site import Site
from alleys.web.pages.translating import FOR_TEMPLATES, language_data, own_name, script_of


def render(name: str, site: Site, path: str | None = None, **context: object) -> str:
    """`path` is the page's own, within its language; None for one that is shown at any address."""
    templates = _environment(site.root_from(path), site.assets, site.owner, spoken())
    return templates.get_template(f"{name}.html").render(context, site=site, path=path, entry=name)


@cache
def pack() -> str:
    return _environment("", "", ALLEYS, ENGLISH).get_template("pack/pack.svg").render()


@cache
def _environment(site_root: str, assets: str, owner: Owner, language: str) -> Environment:
    """One for each language and way to the root, since macros see only an environment's globals."""
    root = site_root + owner.folder_of(language)
    best_known = [it for it in owner.games if it in owner.main_games or it.id == "klondike"]
    templates = Environment(
        loader=PackageLoader("alleys.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        version=alleys.__version__,
        root=root,
        site_root=site_root,
        assets=site_root + assets,
        language=language,
        languages=language_data(owner),
        words_script=script_of(language),
        own_name=own_name,
        best_known=all_of(_(game.name) for game in best_known),
        owner=owner,
        own_link=partial(link_from, root),
        passage_html=passage_html,
        scripts=scripts,
        daily_lists=daily_lists,
        contact=contact_address(),
        main_games=owner.main_games,
        relatives=owner.games[len(owner.main_games) :],
        overviews=OVERVIEWS,
        games={game.id: game for game in owner.games},
        every_game=ALLEYS.games,
        deal=alleys.deal,
        picture=picture,
        all_of=all_of,
    )
    templates.globals.update(FOR_TEMPLATES)
    templates.filters.update(game_data=scripts.game_data, percent=percent, number=number)
    templates.globals.update(vars(templates.get_template("parts.html").module))
    return templates
