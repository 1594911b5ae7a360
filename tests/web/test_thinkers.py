"""The pool is given the real search of a position too hard to finish, so it is surely busy."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from alleys import Record
from alleys.formats.records import write_record
from alleys.web import errands
from alleys.web.thinkers import Busy, Thinkers

ENDLESS = write_record(Record.of_deal("pas-seul", 6))
EASY = write_record(Record.of_deal("blind-alleys", 1))


def with_thinkers(scene):
    async def run():
        thinkers = Thinkers(1, niceness=0, queue=4)
        try:
            await asyncio.wait_for(scene(thinkers), 60)
        finally:
            thinkers.close()

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def flood(thinkers, visitor):
    thoughts = []
    while True:
        try:
            thoughts.append(thinkers.think(visitor, 600, errands.verdict, ENDLESS))
        except Busy:
            return thoughts


def test_one_visitor_cannot_take_every_place_and_a_crowd_is_turned_away():
    async def scene(thinkers):
        assert [len(flood(thinkers, visitor)) for visitor in "abc"] == [3, 2, 0]

    with_thinkers(scene)
    assert (Busy().status_code, Busy().headers) == (503, {"Retry-After": "1"})


def test_abandoned_searches_stop_and_free_their_places():
    async def scene(thinkers):
        await thinkers.think("b", 600, errands.verdict, EASY).answer
        thoughts = flood(thinkers, "a")
        await asyncio.sleep(0.1)
        for thought in thoughts:
            thought.abandon()
        answer = await thinkers.think("b", 600, errands.verdict, EASY).answer
        assert (answer["verdict"], thinkers.errands) == ("winnable", 0)

    with_thinkers(scene)


def test_a_dead_thinker_is_replaced():
    async def scene(thinkers):
        thought = thinkers.think("a", 600, errands.verdict, ENDLESS)
        for pid in list(thinkers._pool._processes):
            psutil.Process(pid).kill()
        with pytest.raises(Busy):
            await thought.answer
        assert (await thinkers.think("a", 600, errands.verdict, EASY).answer)["moves"]

    with_thinkers(scene)
