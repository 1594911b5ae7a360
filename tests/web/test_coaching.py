import base64
import json

import pytest

from alleys import Record, deal, solve, write_position
from alleys.formats.records import write_record
from tests.coach.games import thrown_away

GAME = "streets-and-alleys"


def ask(client, route, record):
    return client.post(f"/api/{route}", json={"record": write_record(record)})


def test_a_hint(client):
    assert ask(client, "hint", Record.of_deal("blind-alleys", 1)).json()["move"] == "AD-F"


def test_a_verdict_comes_with_its_line(client):
    record = Record.of_deal(GAME, 24)
    assert record.play(ask(client, "verdict", record).json()["moves"]).position.is_won


def test_every_move_is_judged(client):
    record = Record.of_deal(GAME, 17).play("AD-F 2D-F 3D-F 3H-8")
    judged = ask(client, "moves", record).json()["moves"]
    assert [each["move"] for each in judged if each["verdict"] != "winnable"] == ["5C-7"]


def test_a_review_ends_its_stream(client):
    record, losing_move = thrown_away(GAME)
    *progress, found = map(json.loads, ask(client, "review", record).text.splitlines())
    assert all(0 <= line["progress"] <= 1 for line in progress)
    assert found["losing_move"] == losing_move


@pytest.mark.parametrize("route", ["hint", "verdict", "moves", "review"])
def test_a_bad_record_is_refused_with_its_cause(client, route):
    record = write_record(Record.of_deal(GAME, 1)) | {"moves": "draw"}
    assert "has no stock" in client.post(f"/api/{route}", json={"record": record}).json()["message"]


@pytest.mark.parametrize("asked", [{}, {"level": "hard"}, {"date": "2027-01-31"}])
def test_a_new_deal_is_winnable(client, asked):
    number = client.post("/api/deal", json={"game": GAME, **asked}).json()["deal"]
    assert solve(deal(GAME, number)).verdict == "winnable"


def test_an_uploaded_board_comes_back_as_text_with_its_mistake(client):
    board = write_position(deal(GAME, 1))
    for text, clean, line in [(board, board, None), (board.replace("2D", "2X"), None, 2)]:
        file = base64.b64encode(text.encode("utf-16")).decode()
        answer = client.post("/api/position", json={"game": GAME, "file": file}).json()
        assert (answer["text"], answer["board"], answer["line"]) == (
            text,
            clean,
            line,
        )
