"""The text beneath each table, as a search engine gets it."""

import html
import re
from dataclasses import replace

import pytest

from alleys import GAMES
from alleys.language.formats import percent
from alleys.learn.odds import odds
from alleys.learn.overviews import OVERVIEWS
from alleys.rules.games import Build, Space
from alleys.web.owner.choices import ALLEYS
from alleys.web.pages.catalogue import page_at
from alleys.web.pages.site import Site

SITE = Site("", "build")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def part(tag, path, site=SITE):
    return re.search(f"<{tag}>(.*)</{tag}>", page_at(path, site), re.DOTALL)[1]


def sentences(markup):
    text = html.unescape(re.sub("<[^>]+>", "", re.sub(r"</(p|h\d|li|dt|dd)>", "|", markup)))
    return [" ".join(each.split()) for each in re.split(r"\||(?<=[.?])\s", text) if each.strip()]


def words(markup):
    return " ".join(sentences(markup)).split()


def own_words(game):
    overview = OVERVIEWS[game]
    return " ".join([overview.character, *overview.play, overview.tip, overview.odds])


@every_game
def test_it_is_300_to_500_words_that_are_not_the_rules_page(game):
    text = part("article", f"{game.id}/")
    assert 300 <= len(words(text)) <= 500
    assert not {*sentences(text)} & {*sentences(part("main", f"{game.id}/rules/"))}
    assert f'href="/{game.id}/rules/"' in text


def test_each_game_has_sentences_of_its_own():
    all_of_them = [each for game in GAMES.values() for each in sentences(own_words(game))]
    assert len(all_of_them) == len({*all_of_them})


@every_game
def test_its_only_odds_are_the_measured_ones(game):
    measured = [found for player in ("solver", "fair") if (found := odds(game, player))]
    text = words(part("article", f"{game.id}/"))
    assert [word for word in text if "%" in word] == [percent(each.share, 1) for each in measured]


@every_game
def test_what_it_says_of_the_rules_agrees_with_them(game):
    text = own_words(game)

    def says(pattern):
        return bool(re.search(pattern, text))

    columns = {6: "six", 7: "seven", 8: "eight", 13: "thirteen"}[len(game.columns)]
    assert says(f"{columns} columns|{columns}, and that is how many columns")
    assert says("stock") == says("hidden") == game.hides_cards
    assert says("alternat|changing colour|opposite colour|red and black") == (
        game.build is not Build.ANY_SUIT
    )
    assert says("move together|moves together|in one go|a run of cards") == game.runs_move
    assert says("kept for kings|only a king") == (game.space is Space.KING)
    assert says("closed for the rest") == (game.space is Space.NOTHING)
    assert says("aces have already") == game.aces_start_home
    assert says("reserve") == bool(game.reserve)
    if game.stock:
        assert says("single trip|never gathered up") == (game.stock.passes == 1)
        assert says("two trips") == (game.stock.passes == 2)
        assert says("as often as|again and again") == (game.stock.passes is None)
        assert says("turns three") == (game.stock.draw == 3)
    hidden = sum(game.columns) - len(game.columns)
    counts = {52, sum(game.columns), hidden, game.stock_size if game.stock else 0}
    assert {*map(int, re.findall(r"\b\d\d\b", text))} <= counts


@every_game
def test_it_leads_only_to_games_that_the_site_offers(game):
    def games_linked(text):
        return {*re.findall('href="/([^/"]+)/', text)}

    others = {other.id for other in OVERVIEWS[game].next_games}
    assert games_linked(part("article", f"{game.id}/")) == {game.id, *others}
    alone = part("article", f"{game.id}/", replace(SITE, owner=replace(ALLEYS, games=(game,))))
    assert games_linked(alone) == {game.id}
    assert len(words(alone)) >= 300
