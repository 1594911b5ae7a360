"""The lessons' page and routes."""

import re

import pytest

from alleys import GAMES
from alleys.formats.positions import read_position
from alleys.learn.lessons.courses import COURSES
from tests.tables import every_game

ATTEMPT = {"game": "blind-alleys", "lesson": "two-passes", "moves": ""}


@every_game
def test_the_page_holds_the_lessons_and_links_to_the_rules(client, game):
    text = client.get(f"/{game}/lessons").text
    assert [it.id for it in COURSES[GAMES[game]] if it.goal.words not in text] == []
    assert f'href="/{game}/rules"' in text
    assert not re.search(r"{\w+}", text)


def test_facts_are_filled_in_from_the_game(client):
    assert "You get only two passes." in client.get("/blind-alleys/lessons").text
    assert "An empty column takes only a king" in client.get("/klondike/lessons").text


def test_a_loose_name_leads_to_the_page_and_an_unknown_one_nowhere(client):
    assert client.get("/Blind_Alleys/lessons").url.path == "/blind-alleys/lessons"
    assert client.get("/snap/lessons").status_code == 404


@every_game
def test_a_board_reads_back_as_its_lesson(client, game):
    for lesson in COURSES[GAMES[game]]:
        answer = client.post("/api/lesson/start", json={"game": game, "lesson": lesson.id})
        assert read_position(game, answer.json()["board"]) == lesson.layout.on(GAMES[game])


def test_a_judgement(client):
    answer = client.post("/api/lesson/judge", json=ATTEMPT | {"moves": "draw " * 4}).json()
    assert answer.pop("words").startswith("After that draw, the goal is out of reach.")
    assert answer.pop("show_words") == "Put the 8♥ on its foundation."
    assert answer == {"standing": "lost", "retry": 3, "show_after": 3, "show": "8H-F", "finish": []}


def test_a_body_full_of_moves_is_not_read_to_its_end(client):
    attempt = {"game": "klondike-draw-3", "lesson": "in-threes"}
    moves = "draw draw redeal " * 10_000 + "nonsense"
    answer = client.post("/api/lesson/judge", json=attempt | {"moves": moves}).json()
    assert (answer["standing"], answer["retry"]) == ("lost", 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "snap"}, "no game called"),
        ({"lesson": "one-pass"}, "no lesson called"),
        ({"moves": "draw jump"}, "Move 2"),
        ({"moves": "TH-F"}, "needs the 8♥"),
        ({"moves": ["draw"]}, "cannot be read"),
    ],
)
def test_a_bad_request_is_refused_in_words(client, change, cause):
    answer = client.post("/api/lesson/judge", json=ATTEMPT | change)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
