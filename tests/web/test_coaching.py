import base64
import gc
import json
from collections import Counter
from threading import Event

import pytest
from fastapi.testclient import TestClient

from alleys import Record, assess, deal, house_rules, solve, write_position
from alleys.formats.records import write_record
from alleys.jobs import ABOUT_A_GAME, reply, task_for
from alleys.library.assessments import assessment_as_json
from tests.coach.games import thrown_away

GAME = "streets-and-alleys"


def ask(client, route, record):
    return client.post(f"/api/{route}", json={"record": write_record(record)})


def test_a_hint(client):
    assert ask(client, "hint", Record.of_deal("blind-alleys", 1)).json()["move"] == "AD-F"


def test_a_verdict_comes_with_its_line(client):
    record = Record.of_deal(GAME, 24)
    assert record.play(ask(client, "verdict", record).json()["moves"]).position.is_won


def test_a_deal_under_house_rules_can_be_won_or_is_given_up_on(client, monkeypatch):
    vegas = house_rules("klondike", passes=1)
    number = client.post("/api/deal", json={"game": vegas.id}).json()["deal"]
    assert ask(client, "verdict", Record.of_deal(vegas, number)).json()["verdict"] == "winnable"
    monkeypatch.setattr("alleys.deals.picking.is_quickly_won", lambda start: False)
    stop = Event()
    stop.set()
    assert task_for("deal")({"game": f"{GAME}+spaces=none"}, stop) == {"deal": None}
    daily = client.post("/api/deal", json={"game": vegas.id, "date": "2027-01-31"})
    assert daily.json()["message"] == "The deal of the day keeps the usual rules."


def test_every_move_is_judged(client):
    record = Record.of_deal(GAME, 17).play("AD-F 2D-F 3D-F 3H-8")
    judged = ask(client, "moves", record).json()["moves"]
    assert [each["move"] for each in judged if each["verdict"] != "winnable"] == ["5C-7"]


def test_a_review_finds_the_losing_move(client):
    record, losing_move = thrown_away(GAME)
    assert ask(client, "review", record).json()["losing_move"] == losing_move


@pytest.mark.parametrize(
    ("route", "change", "cause"),
    [
        *[(route, {"moves": "draw"}, "Move 1: ") for route in ABOUT_A_GAME],
        ("hint", {"game": "poker"}, "no game called"),
        ("hint", {"deal": 24}, '"deal"'),
        ("hint", {"version": 99}, "newer Alleys"),
        ("hint", {"version": None}, "no version"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(client, route, change, cause):
    record = write_record(Record.of_deal(GAME, 1)) | change
    answer = client.post(f"/api/{route}", json={"record": record})
    assert answer.status_code == 400
    assert cause in answer.json()["message"]


def test_the_server_keeps_neither_a_visitors_address_nor_their_game(client):
    def traces():
        gc.collect()
        for held in gc.get_objects():
            if type(held) is Record and held.deal == 987_654_321:
                yield held
            elif type(held) in (dict, Counter):
                yield from (key for key in list(held) if type(key) is str and key == "127.0.0.77")

    record = {"version": 1, "game": GAME, "deal": "987654321", "moves": ""}
    visitor = TestClient(client.app, client=("127.0.0.77", 1))
    better, worse = map(str, deal(GAME, 987654321).legal_moves()[:2])
    question = {"record": record, "better": better, "worse": worse}
    for route in ABOUT_A_GAME:
        assert visitor.post(f"/api/{route}", json=question).status_code == 200
    assert [*traces()] == []


def test_a_level_is_refused_rather_than_ignored(client):
    assert client.post("/api/deal", json={"game": GAME, "level": "hard"}).status_code == 400


@pytest.mark.parametrize("asked", [{}, {"date": "2027-01-31"}])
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


def test_a_job_that_is_cut_at_every_step_comes_to_the_same_answer():
    record, cancelled = Record.of_deal(GAME, 17).play("AD-F 2D-F 3D-F 3H-8"), Event()
    cancelled.set()
    question, slices = {"record": write_record(record)}, []
    while "notes" in (answer := task_for("assess")(question, cancelled)):
        question |= json.loads(json.dumps(answer))
        slices.append(len(answer["notes"]))
    assert answer == assessment_as_json(assess(record))
    assert slices == sorted(set(slices))
    assert len(slices) > 3


@pytest.mark.parametrize(
    ("route", "more", "cause"),
    [
        ("assess", {"notes": {"0": "x"}}, "its notes"),
        ("assess", {"notes": {"0": 9}}, "its notes"),
        ("study", {"notes": {"0 afresh": 1.5}}, "its notes"),
        ("assess", {"notes": []}, "its notes"),
        ("study", {"advised": [-1]}, "its advised"),
        ("drill", {"better": "8D-8"}, "its worse"),
        ("drill", {"better": "8D-8", "worse": "draw"}, "no stock"),
        ("habits", {"studies": [7]}, "its studies"),
        ("habits", {"studies": [{"stake": 1, "cost": 0, "lapses": {"x": []}}]}, "its lapses"),
    ],
)
def test_a_bad_question_on_skill_is_refused_with_its_cause(client, route, more, cause):
    question = {"record": write_record(Record.of_deal(GAME, 24)), "game": GAME} | more
    answer = client.post(f"/api/{route}", json=question)
    assert (answer.status_code, cause in answer.json()["message"]) == (400, True)


@pytest.mark.parametrize("value", ["[" * 600 + "]" * 600, "[" * 99_000, '{"\\ud800": 1}'], ids=len)
@pytest.mark.parametrize(
    ("job", "key"), [("assess", "notes"), ("study", "advised"), ("habits", "studies")]
)
def test_a_value_that_is_hard_to_carry_is_refused_with_a_server_or_without(client, job, key, value):
    record = json.dumps(write_record(Record.of_deal(GAME, 24)))
    body = f'{{"record": {record}, "game": "{GAME}", "{key}": {value}}}'
    answer = client.post(f"/api/{job}", content=body, headers={"content-type": "application/json"})
    assert answer.status_code == 400
    assert (
        "cannot be read" in json.loads(reply(f'{{"job": "{job}", "question": {body}}}'))["refusal"]
    )


def test_the_odds_through_a_very_long_game_are_refused(client):
    record = Record.of_deal("klondike", 1).play((["draw"] * 24 + ["redeal"]) * 61)
    assert "up to 1,500 moves" in ask(client, "assess", record).json()["message"]
