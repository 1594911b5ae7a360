import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from alleys import IllegalMoveError, Record
from alleys.formats.records import write_record
from alleys.web.seats import Seat
from tests.tables import random_game


def run(scene):
    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scene).result()


def test_what_was_played_before_never_changes_an_answer():
    game = random_game("klondike", 1, 900)
    shorter = game.undo(450)
    other_way = shorter.undo().play([shorter.undo().position.legal_moves()[0]])
    drawn = [Record.of_deal("klondike", number).play("draw") for number in (1, 2)]
    as_board = Record.of_position(drawn[1].start).play("draw")
    assert len(game.moves) == 900
    assert other_way.moves != shorter.moves

    seat = Seat()
    for record in [shorter, game, game, shorter, other_way, game, *drawn, as_board]:
        assert run(seat.replay(write_record(record))) == record


def test_an_illegal_move_is_counted_from_the_deal():
    seat, saved = Seat(), write_record(random_game("klondike", 1, 500))
    run(seat.replay(saved))
    with pytest.raises(IllegalMoveError, match="Move 501: "):
        run(seat.replay(saved | {"moves": saved["moves"] + " KS-9"}))


def test_a_flood_of_long_games_does_not_keep_another_visitor_waiting():
    long, short = (write_record(random_game("klondike", 1, moves)) for moves in (2000, 10))

    async def scene():
        seat = Seat()
        flood = [asyncio.ensure_future(seat.replay(long)) for _ in range(5)]
        await asyncio.sleep(0)
        await Seat().replay(short)
        return [replay.done() for replay in flood]

    assert run(scene()) == [False] * 5
