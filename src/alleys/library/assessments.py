"""Luck and skill in one game, with its sentences."""

from collections.abc import Callable

from alleys.coach.skill.assessing import Account, account_of
from alleys.coach.skill.notes import Notes
from alleys.rules.expecting import expect
from alleys.rules.record import Record
from alleys.rules.soundness import check_position
from alleys.wording.assessments import luck_words, mistake_played, mistake_words, way_on_words


class Assessment(Account):
    """A game's luck and its player's choices, with a sentence on the luck."""

    @property
    def summary(self) -> str:
        """What the cards did."""
        return luck_words(self)


def assess(
    record: Record, *, on_progress: Callable[[float], object] = lambda share: None
) -> Assessment:
    """Part a game's luck from its player's errors. `on_progress` is told a share from 0 to 1.

    >>> assess(Record.of_deal("streets-and-alleys", 1)).chances
    (0.0,)
    """
    expect(record, Record, "a Record, such as Record.of_deal(game, number).play(moves)")
    expect(on_progress, Callable, "a function as `on_progress`")
    check_position(record.start)
    return Assessment(**vars(account_of(record, Notes(on_progress=on_progress))))


def assessment_as_json(found: Assessment) -> dict[str, object]:
    return {
        "chances": [round(chance, 3) for chance in found.chances],
        "cost": round(found.cost, 3),
        "luck": round(found.luck, 3),
        "summary": found.summary,
        "way_on": found.way_on
        and {"move": str(found.way_on.better), "words": way_on_words(found.record, found.way_on)},
        "mistakes": [
            {
                "number": mistake.number,
                "better": str(mistake.better),
                "cost": round(mistake.cost, 3),
                "chances": mistake.chances,
                "verdict": mistake_played(found.record, mistake),
                "why": mistake_words(found.record, mistake),
            }
            for mistake in found.mistakes
        ],
    }
