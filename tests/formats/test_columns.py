"""Which line is which column: empty ones, and rows that must not pass for them."""

from itertools import zip_longest

import pytest

from alleys import deal, read_position, write_position
from tests.formats.boards import lines_of, refusal
from tests.tables import every_game, random_game, table

GAME = "streets-and-alleys"
HOME = "Founds: C-K D-K H-K S-6\n"
FULL = ["KS", "QS", "JS", "TS", "9S", "8S", "7S"]


def with_empty(index, mark=""):
    return [*FULL[:index], mark, *FULL[index:]]


def ending(index):
    return table(GAME, *with_empty(index), home="KC KD KH 6S")


@pytest.mark.parametrize("mark", ["", ":", "-", "(empty)", ",,,"])
@pytest.mark.parametrize("index", [0, 3, 7])
def test_an_empty_column_keeps_its_place(index, mark):
    assert read_position(GAME, HOME + "\n".join(with_empty(index, mark)) + "\n") == ending(index)


def test_spare_blank_lines_in_one_place_leave_no_doubt():
    assert read_position(GAME, "\n\n" + HOME + "\n".join(FULL) + "\n\n\n\n") == ending(7)


def test_a_comment_is_not_an_empty_column():
    assert read_position(GAME, HOME + "# left\n" + "\n".join(with_empty(3))) == ending(3)


def test_blank_lines_in_two_places_are_not_guessed_at():
    error = refusal(GAME, HOME + "\n".join(with_empty(3)) + "\n\n")
    assert error.line == 5
    assert "spacing or an empty column" in str(error)


def test_a_column_left_out_is_not_made_up():
    assert "has 8 columns, but this board has 7" in str(refusal(GAME, HOME + "\n".join(FULL)))


def test_a_blank_line_does_not_stand_in_for_a_numbered_column():
    lines = [f"{number}: {cards}" for number, cards in enumerate(with_empty(2), 1) if cards]
    assert "but this board has 7" in str(refusal(GAME, HOME + "\n".join(lines) + "\n\n"))


def test_a_number_used_twice_is_refused():
    lines = [f"{n}: {cards}" for n, cards in zip("12335678", with_empty(2), strict=True)]
    assert str(refusal(GAME, HOME + "\n".join(lines))) == "Line 5: Column 4 is numbered 3."


def test_two_columns_to_a_line_do_not_leave_four_empty():
    lines = lines_of(deal(GAME, 1))
    text = "".join(f"{left} | {right}\n\n" for left, right in zip(lines, lines[4:], strict=False))
    assert "spacing or an empty column" in str(refusal(GAME, text))


def test_an_empty_waste_does_not_swallow_a_column_of_another_game():
    text = "Waste:\n" + "\n".join(lines_of(deal("klondike", 1)))
    assert "has 6 columns, but this board has 7" in str(refusal("blind-alleys", text))


def labelled_lines(position):
    return [line for line in write_position(position).splitlines() if line[0] != ":"]


def screen_rows(position):
    rows = zip_longest(*map(str.split, lines_of(position)), fillvalue="")
    return ["\t".join(row) for row in rows]


@pytest.mark.parametrize("game", [GAME, "beleaguered-castle", "bakers-dozen", "klondike"])
@pytest.mark.parametrize("moves", [0, 4, 12])
@pytest.mark.parametrize("blank_lines", [0, 1, 9])
def test_screen_rows_are_refused(game, moves, blank_lines):
    position = random_game(game, 15, moves).position
    text = "\n".join(labelled_lines(position) + screen_rows(position)) + "\n" * (1 + blank_lines)
    assert "rows seen on screen" in str(refusal(game, text))


@pytest.mark.parametrize("heading", ["{}", "Column {}"])
def test_a_square_of_cards_is_rows_under_column_numbers(heading):
    garden = deal("flower-garden", 1)
    header = "\t".join(heading.format(number) for number in range(1, 7))
    text = "\n".join([*labelled_lines(garden), header, *screen_rows(garden)])
    assert "rows seen on screen" in str(refusal(garden.game, text))


def test_colons_settle_that_lines_are_columns():
    rows = screen_rows(deal(GAME, 15))
    position = read_position(GAME, "".join(f": {row}\n" for row in [*rows, ""]))
    assert [line.split() for line in lines_of(position)] == [*map(str.split, rows), []]


@every_game
def test_played_positions_without_colons_are_never_taken_for_rows(game):
    for position in random_game(game, 7, 60).positions():
        text = "\n".join(labelled_lines(position) + lines_of(position)) + "\n"
        assert read_position(game, text) == position
