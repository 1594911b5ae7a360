import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from alleys import IllegalMoveError, Record
from alleys.formats.records import write_record
from alleys.web.api.replay_cache import ReplayCache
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

    cache = ReplayCache()
    for record in [shorter, game, game, shorter, other_way, game, *drawn, as_board]:
        assert run(cache.replay(write_record(record))) == record


def test_an_illegal_move_is_counted_from_the_deal():
    cache, saved = ReplayCache(), write_record(random_game("klondike", 1, 500))
    run(cache.replay(saved))
    with pytest.raises(IllegalMoveError, match="Move 501: "):
        run(cache.replay(saved | {"moves": saved["moves"] + " KS-9"}))


def test_a_flood_of_long_games_does_not_keep_another_visitor_waiting():
    long, short = (write_record(random_game("klondike", 1, moves)) for moves in (2000, 10))

    async def scene():
        cache = ReplayCache()
        flood = [asyncio.ensure_future(cache.replay(long)) for _ in range(5)]
        await asyncio.sleep(0)
        await ReplayCache().replay(short)
        return [replay.done() for replay in flood]

    assert run(scene()) == [False] * 5
