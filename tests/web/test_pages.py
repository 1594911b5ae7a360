import re

import pytest

from alleys import GAMES
from tests.tables import every_game


def test_the_home_page_lists_the_main_games_first(client):
    links = re.findall(r'class="tile-link" href="/([^"]+)"', client.get("/").text)
    assert links[:2] == ["streets-and-alleys", "blind-alleys"]
    assert sorted(links) == sorted(GAMES)


@every_game
@pytest.mark.parametrize("deal", ["", "/24", f"/{10**20 - 1}"])
def test_every_game_has_a_table(client, game, deal):
    page = client.get(f"/{game}{deal}", follow_redirects=False)
    assert page.status_code == 200
    assert f'data-game="{game}"' in page.text


def test_a_loosely_written_address_leads_to_the_proper_one(client):
    assert client.get("/Streets%20&%20Alleys/024").url.path == "/streets-and-alleys/24"


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("/blind-aleys", "Play Blind Alleys"),
        ("/klondike/0", "is not a deal number"),
        (f"/klondike/{10**20}", "20 digits"),
        ("/klondike/" + "9" * 5000, "is not a deal number"),
        ("/klondike/1/2/3", "nothing at this address"),
        ("/%3Cscript%3E", "&lt;script&gt;"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_address_gets_a_helpful_page(client, address, advice):
    page = client.get(address)
    assert page.status_code == 404
    assert advice in page.text
    assert 'href="/streets-and-alleys"' in page.text


def test_the_health_check(client):
    assert client.get("/healthz").status_code == 200


def test_pages_allow_nothing_from_elsewhere_and_set_no_cookie(client):
    headers = client.get("/blind-alleys").headers
    assert "default-src 'self';" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert "set-cookie" not in headers
