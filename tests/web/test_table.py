import json
from dataclasses import replace

import pytest

from alleys import Column, Record, View
from alleys.formats.records import write_record
from alleys.web.api.table import lay_table
from tests.tables import every_game, random_game, table


def options(position, card):
    return lay_table(Record.of_position(position))["cards"][card]


@every_game
def test_the_table_lists_exactly_the_legal_moves(client, game):
    for length in (0, 15, 60):
        record = random_game(game, 7, length)
        laid = client.post("/api/table", json={"record": write_record(record)}).json()["table"]
        listed = {f"{card}-{to}" for card, how in laid["cards"].items() for to in how["targets"]}
        if laid["stock"] and laid["stock"]["move"]:
            listed.add(laid["stock"]["move"])
        assert listed == set(map(str, record.position.legal_moves()))


@every_game
def test_the_table_gives_the_rules_own_reason_for_every_other_move(game):
    for length in (0, 60, 200):
        record = random_game(game, 7, length)
        for card, how in lay_table(record)["cards"].items():
            for to in {"F", *map(str, range(1, len(record.start.columns) + 1))} - {*how["targets"]}:
                reason = how["refusals"].get(to, how["needs"])
                assert reason == record.position.why_not(f"{card}-{to}")


@pytest.mark.parametrize("game", ["blind-alleys", "easthaven", "klondike-draw-3"])
def test_the_table_is_the_same_whatever_lies_face_down(game):
    position = random_game(game, 3, 6).position
    unseen = iter(View.of(position).unseen)
    other = replace(
        position,
        columns=tuple(Column(tuple(next(unseen) for _ in c.down), c.up) for c in position.columns),
        stock=tuple(unseen),
    )
    assert other != position
    first, second = (json.dumps(lay_table(Record.of_position(p))) for p in (position, other))
    assert first == second


def test_a_tap_sends_a_safe_card_home_without_asking():
    how = options(table("streets-and-alleys", "AH", "2S"), "AH")
    assert (how["tap"], how["asks"]) == (["F"], False)


@pytest.mark.parametrize(
    ("position", "choices"),
    [
        (table("streets-and-alleys", "KC 7H", "8S"), ["2"]),
        (table("streets-and-alleys", "8C 7H", "8S"), ["2", "3"]),
        (table("streets-and-alleys", "KC 7H", "8S", "8D"), ["2", "3"]),
        (table("streets-and-alleys", "KC 7H", home="6H"), ["F"]),
        (table("streets-and-alleys", "KC 7H", "8S", home="6H"), ["F", "2"]),
        (table("easthaven", "KC 7H", "8S", *["KD"] * 4, stock="2D"), ["2", "7"]),
    ],
)
def test_a_tap_asks_only_where_the_choice_is_real(position, choices):
    how = options(position, "7H")
    assert (how["tap"], how["asks"]) == (choices, len(choices) > 1)


def test_a_tap_does_not_move_a_whole_column_to_a_space():
    how = options(table("streets-and-alleys", "7H"), "7H")
    assert how["targets"]
    assert not how["tap"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "draw KS-9"}, "Move 2: "),
        ({"game": "poker"}, "no game called"),
        ({"deal": 24}, '"deal"'),
        ({"version": 99}, "newer Alleys"),
        ({"version": None}, "no version"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(client, change, cause):
    record = write_record(Record.of_deal("blind-alleys", 1)) | change
    answer = client.post("/api/table", json={"record": record})
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
