"""What may change the position is read or refused, and never skipped."""

import re

import pytest

from alleys import PositionWarning, Record, deal, house_rules, read_position, write_position
from tests.formats.boards import refusal
from tests.tables import DATA

OPENING = deal("klondike", 5)
BOARD, JSON = write_position(OPENING), write_position(OPENING, "solvitaire")
STRING = (DATA / "boards/30-deal-string.txt").read_text().strip()
PLAYED = Record.of_deal("klondike", 1).play("AS-F draw").position


@pytest.mark.parametrize(
    "text",
    [
        f"# 1\nMy deal:\n> {STRING}\n2027",
        f'Deck: "{STRING}"',
        f"{STRING[:77]}\n{STRING[77:154]}\n{STRING[154:]}",
        ", ".join(re.findall("...", STRING)),
        f"Game: 5\n{STRING}\n{BOARD}",
        f"Draw: 1\nCards in stock: 24\n{BOARD}",
    ],
)
def test_ways_to_give_one_deal(text):
    assert read_position("klondike", text) == OPENING


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("klondike", STRING[:-1], "155 digits"),
        ("klondike", "145" + STRING[3:], '"145", card 1 of'),
        ("klondike", STRING[3:6] + STRING[3:], "appears twice"),
        ("klondike", STRING + STRING, "several"),
        ("klondike", f"{STRING}\n{STRING}", "several"),
        ("blind-alleys", STRING, "for Klondike"),
        (house_rules("klondike", aces_home=True), STRING, "for Klondike"),
    ],
    ids=range(7),
)
def test_a_faulty_deal_string(game, text, cause):
    assert cause in str(refusal(game, text))


@pytest.mark.parametrize("form", [BOARD, JSON, STRING], ids=["board", "JSON", "string"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (STRING[3:] + STRING[:3], "several"),
        ("Game: 99", "several"),
        ("Moves: draw AS-F", "moves"),
        ("7H-3 draw", "moves"),
        ("Move a card from stack 7 to the foundations", "moves"),
        ("Draw: 3", "not read"),
        ("Cards drawn: 9", "not read"),
        ("Face down: 0 1 2 2 4 5 6", "not read"),
        ("Showing: 7H", "a pile"),
        ("Piles are top card first", "deepest"),
        ("The stock is drawn from the end", "order"),
        ("Stock from bottom to top", "order"),
        ("Last card is drawn first", "order"),
        ("Second time through the stock", "the pass"),
        ("Passes: 3", "--passes"),
        (" ".join(map(str, range(52, 0, -1))), "unknown form"),
        ("H7 S9 D3 CK", "unknown form"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_with_meaning_is_refused_unless_it_is_a_comment(form, line, cause):
    assert cause in str(refusal("klondike", f"{form}\n{line}"))
    assert read_position("klondike", f"{form}\n# {line}") == OPENING


@pytest.mark.parametrize(
    ("field", "cause"), [(f'"deal": "{STRING}"', "several"), ('"game": {"draw": 3}', "more than")]
)
def test_json_describes_its_position_only_in_words(field, cause):
    assert cause in str(refusal("klondike", JSON.replace("{", f"{{{field},")))


def test_a_pass_of_other_rules_is_refused():
    text = "Pass: 2 of 3\n" + BOARD
    assert "number of passes" in str(refusal("klondike", text))
    assert read_position(house_rules("klondike", passes=3), text).pass_number == 2


@pytest.mark.parametrize("talon", ["{} {} | {}", "{} **{}** {}", "<{}> <{}> {}", "{} {} <== {}"])
def test_no_other_mark_divides_the_stock(talon):
    first, rest = BOARD.split("\n", 1)
    text = f"Talon: {talon.format(*first.split(maxsplit=3)[1:])}\n{rest}"
    assert refusal("klondike", text).line == 1


def test_a_stock_may_be_grouped_in_threes():
    assert read_position("klondike", re.sub(r"( \w\w){3}(?= )", r"\g<0> |", BOARD)) == OPENING


def test_a_waste_is_given_once():
    text = write_position(PLAYED).replace("Talon: ", "Talon: 7H ==> ")
    assert "already given" in str(refusal("klondike", text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"> (?!<)", " | "),
        (r"> (?!<)", " - "),
        (r"<(..)>", r"**\1**"),
        (r"<(..)>", r"'\1'"),
        (r"(<.*>) (.*)", r"[\1] [\2]"),
        (r"<..>", lambda card: card[0].lower()),
    ],
)
def test_other_marks_for_face_down_are_refused(old, new):
    text = re.sub("[<>]", "", re.sub(old, new, write_position(PLAYED)))
    assert "as <7H>" in str(refusal("klondike", text))


@pytest.mark.parametrize("text", [re.sub("[<>]", "", BOARD), JSON.upper()], ids=["board", "JSON"])
def test_an_unmarked_opening_is_read_as_dealt_with_a_warning(text):
    with pytest.warns(PositionWarning, match="as dealt"):
        assert read_position("klondike", text) == OPENING


def test_a_later_board_that_wants_marks_is_face_up_with_a_warning():
    with pytest.warns(PositionWarning, match="all are read as face up"):
        position = read_position("klondike", re.sub("[<>]", "", write_position(PLAYED)))
    assert not any(column.down for column in position.columns)


def test_what_is_not_text_says_what_was_expected():
    with pytest.raises(TypeError, match="text, bytes or a Path, not int"):
        read_position("klondike", 24)


@pytest.mark.parametrize("form", [BOARD, JSON, STRING], ids=["board", "JSON", "string"])
@pytest.mark.parametrize("title", ["Klondike, draw 3", "Turn three", "Vegas, one pass"])
def test_a_title_that_gives_other_rules_is_pointed_out(form, title):
    with pytest.warns(PositionWarning, match="the rules used are those of Klondike"):
        assert read_position("klondike", f"{title}\n{form}") == OPENING


@pytest.mark.filterwarnings("error")
def test_a_title_that_gives_the_rules_in_use_is_only_a_title():
    game = house_rules("klondike", draw=3, passes=3)
    assert read_position(game, f"{game.name}\nPasses: 3\n{BOARD}").stock == OPENING.stock


def test_a_drawing_is_told_from_a_board():
    assert "--format board" in str(refusal("klondike", str(OPENING)))
