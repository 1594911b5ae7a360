"""The page reads deal numbers and boards as Python does."""

from dataclasses import replace

from alleys import AlleysError, Column, deal, write_position
from alleys.rules.dealing import deal_number

READ = ["24", " #0024 ", "# 24", "1,234", "1,23,456", "1\xa0234", "12345-67890-12345", "9" * 20]
REFUSED = ["", "0", "#", "1,5", "1.234", "1-1000", "10000-20000", "ms24", "#MS 24", "9" * 21, "٣"]


def answer(text):
    try:
        return deal_number(text)
    except AlleysError as error:
        return str(error)


def test_the_menu_and_the_command_agree_on_deal_numbers(call):
    answers = [*map(answer, READ + REFUSED)]
    assert [*map(type, answers)] == [int] * len(READ) + [str] * len(REFUSED)
    assert call("rules.js", "dealNumbers", READ + REFUSED) == [*map(str, answers)]


def test_an_opening_with_every_card_face_up_reads_back(call):
    dealt = deal("klondike", 1)
    columns = [Column((), down + up) for down, up in dealt.columns]
    board = write_position(replace(dealt, columns=tuple(columns)))
    [read] = call("rules.js", "read", "klondike", [board])
    assert read["columns"] == [{"down": [], "up": [*map(str, up)]} for _, up in columns]
