"""The jobs on luck and skill.

In an open game, assessing and studying take seconds, so they work in slices. Until one is done it
answers with its "notes", and is asked again with those notes.
"""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from alleys.coach.skill import studying
from alleys.coach.skill.assessing import account_of, reasons_against
from alleys.coach.skill.diagnosis import Diagnosis
from alleys.coach.skill.drills import drill_at
from alleys.coach.skill.notes import Notes, UnfinishedError
from alleys.coach.skill.open_games import FIRST_LOST
from alleys.jobs.questions import Answer, Question, field, record_in, unreadable
from alleys.language.messages import ngettext
from alleys.library.assessments import Assessment, assessment_as_json
from alleys.rules.errors import AlleysError
from alleys.rules.games import find_game
from alleys.rules.moves import parse_move
from alleys.rules.record import MOST_MOVES, Record
from alleys.solver.solving import Cancel
from alleys.wording.assessments import reasons_words

_SLICE_SECONDS = 0.5
_MOST_STUDIES = 200
# The notes on a longer game might not fit in a request.
_LONGEST_GAME = 1500


def assess(asked: Question, cancel: Cancel) -> Answer:
    """The odds through a game, its luck, and its costliest choices."""
    record = _short_record(asked)

    def work(notes: Notes) -> Answer:
        return assessment_as_json(Assessment(**vars(account_of(record, notes))))

    return _in_slices(asked, cancel, work)


def study(asked: Question, cancel: Cancel) -> Answer:
    """What one game shows of its player, leaving out the "advised" moves; and drills from it."""
    record = _short_record(asked)
    advised = {int(index) for index in _numbers(asked.get("advised", []), "advised", MOST_MOVES)}

    def work(notes: Notes) -> Answer:
        found = studying.study(record, advised, notes)
        numbers = (it.example for it in found.lapses.values() if it.example)
        drills = (drill_at(record, number) for number in numbers if number <= len(record.moves))
        return {"study": asdict(found), "drills": [it.as_question() for it in drills if it]}

    return _in_slices(asked, cancel, work)


def habits(asked: Question, cancel: Cancel) -> Answer:
    """The habits and the skill that these "studies" show, given the oldest first."""
    studies = field(asked, "studies", list)[-_MOST_STUDIES:]
    game = find_game(field(asked, "game", str))
    return Diagnosis.of(game, [_study_from(it) for it in studies]).as_json()


def drill(asked: Question, cancel: Cancel) -> Answer:
    """Why the "better" move is better than the "worse" one, at the end of this record."""
    position = record_in(asked).position
    better, worse = (parse_move(field(asked, key, str)) for key in ("better", "worse"))
    for move in (better, worse):
        position.play(move)  # It refuses one that is illegal.
    return {"why": reasons_words(position.game, reasons_against(position, worse, better))}


def _short_record(asked: Question) -> Record:
    if len((record := record_in(asked)).moves) > _LONGEST_GAME:
        refusal = ngettext(
            "The odds are worked out for games of up to {count} move.",
            "The odds are worked out for games of up to {count} moves.",
            _LONGEST_GAME,
        )
        raise AlleysError(refusal)
    return record


def _in_slices(asked: Question, cancel: Cancel, work: Callable[[Notes], Answer]) -> Answer:
    found = field({"notes": {}, **asked}, "notes", dict)
    for name, value in found.items():
        if not name.isascii():  # The notes are sent back.
            raise unreadable("notes")
        _numbers([value], "notes", _LONGEST_GAME + 1 if name == FIRST_LOST else 1)
    notes = Notes(found, _SLICE_SECONDS, cancel)
    try:
        return work(notes)
    except UnfinishedError:
        return {"notes": notes.found}


def _study_from(sent: Any) -> studying.Study:
    kept = field({"studies": sent}, "studies", dict)
    stake, cost = _numbers(
        [kept.get("stake"), kept.get("cost")], "studies", MOST_MOVES, signed=True
    )
    lapses = {}
    for habit, row in field(kept, "lapses", dict).items():
        *counts, example = field({"lapses": row}, "lapses", list) or [None]
        (lost,) = _numbers(counts[:1], "lapses", MOST_MOVES, length=1, signed=True)
        times, occasions, number = map(
            int, _numbers([*counts[1:], example or 0], "lapses", MOST_MOVES + 1, length=3)
        )
        lapses[habit] = studying.Lapses(lost, times, occasions, number or None)
    return studying.Study(stake, cost, lapses)


def _numbers(
    sent: object, key: str, most: float, *, length: int | None = None, signed: bool = False
) -> list[float]:
    if not isinstance(sent, list) or length not in (None, len(sent)):
        raise unreadable(key)
    if not all(type(it) in (int, float) and -most * signed <= it <= most for it in sent):
        raise unreadable(key)
    return sent
