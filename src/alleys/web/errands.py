"""What the thinkers are asked to do. Records are replayed here, away from the server's loop."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache

import alleys
from alleys.coach.summaries import review_as_json
from alleys.formats.decoding import decode
from alleys.formats.records import read_record
from alleys.web.thinkers import Answer, Errand

_BUDGET = alleys.Budget(memory=250_000_000)


def hint(errand: Errand, record: Mapping[str, object]) -> Answer:
    found = alleys.hint(read_record(record).position, cancel=errand)
    return {"move": found.move and str(found.move), "reason": found.reason, "lost": found.lost}


def verdict(errand: Errand, record: Mapping[str, object]) -> Answer:
    found = alleys.solve(read_record(record).position, _BUDGET, cancel=errand)
    return {"verdict": found.verdict, "moves": [str(move) for move in found.moves]}


def review(errand: Errand, record: Mapping[str, object]) -> Answer:
    found = alleys.review(read_record(record), cancel=errand, on_progress=errand.report)
    return review_as_json(found)


def position(errand: Errand, game: str, data: str | bytes) -> Answer:
    text = decode(data).removeprefix("\ufeff")
    try:
        board = alleys.write_position(alleys.read_position(game, text))
    except alleys.PositionError as error:
        return {"text": text, "board": None, "message": str(error), "line": error.line}
    return {"text": text, "board": board, "message": None, "line": None}


def deal(errand: Errand, game: str, level: str | None, day: date | None) -> Answer:
    return {"deal": str(_daily_deal(game, day) if day else alleys.winnable_deal(game, level))}


_daily_deal = lru_cache(maxsize=64)(alleys.daily_deal)
