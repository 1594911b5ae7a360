import pytest

from alleys import Record
from alleys.rules.dead_ends import is_stuck
from alleys.rules.moves import write_moves
from alleys.rules.routine import been_home, finishing_moves, safe_moves
from tests.tables import DATA, table

FULL_COLUMNS = ["KC", "KD", "KH", "KS"]


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        (table("streets-and-alleys", "3H 2H AH"), "AH-F 2H-F"),
        (table("streets-and-alleys", "3H", home="2H AC AD AS"), "3H-F"),
        (table("blind-alleys", "4H", home="3H 2C 2S AD"), "4H-F"),
        (table("blind-alleys", "4H", home="3H 2C 2S"), ""),
        (table("blind-alleys", "4H", home="3H AC 2S AD"), ""),
        (table("klondike", waste="AH"), "AH-F"),
        (table("klondike-draw-3", waste="AH"), ""),
    ],
)
def test_only_safe_cards_go_home(position, moves):
    assert write_moves(safe_moves(position)) == moves


def test_a_card_brought_back_is_left_alone():
    record = Record.of_position(table("blind-alleys", "AH", "2S", "AC")).play("AH-F AH-2")
    assert write_moves(safe_moves(record.position, been_home(record))) == "AC-F"


def test_finish_plays_out_a_stock_that_has_been_seen():
    last_cards = {"home": "JC KD KH KS", "stock": "KC QC"}
    seen = table("blind-alleys", **last_cards, pass_number=2)
    assert write_moves(finishing_moves(seen)) == "draw draw QC-F KC-F"
    assert finishing_moves(table("blind-alleys", **last_cards)) == []


def test_finish_is_not_offered_while_a_card_has_to_move_aside():
    assert finishing_moves(table("streets-and-alleys", "QC KC", home="JC KD KH KS")) == []
    endless = table("klondike", "JC QC", waste="KC", home="TC KD KH KS", pass_number=2)
    assert finishing_moves(endless) == []


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (table("flower-garden", *FULL_COLUMNS, "5C", "9C"), True),
        (table("flower-garden", *FULL_COLUMNS, "5C 4C", "5D"), True),
        (table("flower-garden", *FULL_COLUMNS, "9C 4C", "5D"), False),
        (table("flower-garden", *FULL_COLUMNS, "5C 4C", "5D", home="4D"), False),
        (table("flower-garden", *FULL_COLUMNS, "5H 4C", "5D", home="4H"), False),
        (table("pas-seul", *FULL_COLUMNS, "4S", "9D | 2C", home="3H"), False),
        (table("pas-seul", *FULL_COLUMNS, "4S", "9D | 7C", home="3H"), True),
        (table("klondike", "5C", stock="9D 7H", pass_number=1), False),
        (table("klondike", "5C", stock="9D 7H", pass_number=2), True),
        (table("klondike", "5C", stock="9D", waste="4H 7H", pass_number=2), False),
    ],
)
def test_stuck_means_that_no_move_can_help(position, stuck):
    assert is_stuck(position) is stuck


def test_a_long_stock_that_only_goes_round_is_a_dead_end():
    record = Record.of_deal("klondike", 31).play((DATA / "faults/dead-klondike.moves").read_text())
    assert is_stuck(record.position)
