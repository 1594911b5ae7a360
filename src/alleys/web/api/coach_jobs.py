"""What the pool is asked to do. Records are replayed here, away from the server's loop."""

import re
from collections.abc import Mapping
from datetime import date
from functools import lru_cache

import alleys
from alleys.coach.hints import hint_as_json
from alleys.coach.judging import judged_as_json
from alleys.coach.summaries import review_as_json
from alleys.formats.decoding import decode
from alleys.formats.positions import read
from alleys.formats.records import read_record
from alleys.web.hosting.pool import Answer, JobControl

_BUDGET = alleys.Budget(memory=250_000_000)


def hint(control: JobControl, record: Mapping[str, object]) -> Answer:
    position = read_record(record).position
    return hint_as_json(position, alleys.hint(position, cancel=control))


def verdict(control: JobControl, record: Mapping[str, object]) -> Answer:
    found = alleys.solve(read_record(record).position, _BUDGET, cancel=control)
    return {"verdict": found.verdict, "moves": [str(move) for move in found.moves]}


def moves(control: JobControl, record: Mapping[str, object]) -> Answer:
    return judged_as_json(alleys.judge_moves(read_record(record).position, _BUDGET, cancel=control))


def review(control: JobControl, record: Mapping[str, object]) -> Answer:
    found = alleys.review(read_record(record), cancel=control, on_progress=control.report)
    return review_as_json(found)


def position(control: JobControl, game: str, data: str | bytes) -> Answer:
    text = decode(data).removeprefix("\ufeff")
    if re.search(r"[\ud800-\udfff]", text):  # No answer could carry it back.
        raise alleys.PositionError("The text holds half of a character, so it is not Unicode.")
    answer = {"text": text, "board": None, "message": None, "line": None, "note": None}
    try:
        reading = read(game, text)
    except alleys.PositionError as error:
        return {**answer, "message": str(error), "line": error.line}
    return {**answer, "board": alleys.write_position(reading.position), "note": reading.note}


def deal(control: JobControl, game: str, level: str | None, day: date | None) -> Answer:
    return {"deal": str(_daily_deal(game, day) if day else alleys.winnable_deal(game, level))}


_daily_deal = lru_cache(maxsize=64)(alleys.daily_deal)
