"""A review, told to the player and written for programs."""

from collections.abc import Iterable, Sequence

from alleys.coach.goals import goals_of
from alleys.coach.reviews import Review
from alleys.coach.words import counted, move_by_cards
from alleys.rules.moves import Move
from alleys.rules.position import Position


def summary(review: Review) -> str:
    return _joined(_finding(review), review.why, _caveats(review))


def review_as_json(review: Review) -> dict[str, object]:
    detour = review.detour
    return {
        "outcome": review.outcome,
        "losing_move": review.losing_move,
        "winning_line": _written(review.winning_line),
        "last_winnable": review.last_winnable,
        "first_lost": review.first_lost,
        "hindsight": review.record.start.game.hides_cards,
        "blame": review.blame,
        "fair_move": review.fair_move and str(review.fair_move),
        "summary": summary(review),
        "finding": _finding(review),
        "why": review.why or None,
        "caveats": _caveats(review),
        "remarks": [
            {"about": about, "words": words, "cards": _written(cards)}
            for about, words, cards in review.remarks
        ],
        "goals": _goals(review, review.last_winnable or 0, review.winning_line),
        "par": review.par,
        "detour": detour
        and {
            "start": detour.start,
            "end": detour.end,
            "goals": _goals(review, detour.start, detour.line),
        },
        "is_cut_short": review.is_cut_short,
    }


def _written(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _after(review: Review, played: int) -> Position:
    return review.record.undo(len(review.record.moves) - played).position


def _goals(review: Review, played: int, line: Sequence[Move]) -> list[dict[str, object]]:
    return [
        {"words": goal.words, "cards": _written(goal.cards), "moves": _written(goal.moves)}
        for goal in (goals_of(_after(review, played), line) if line else ())
    ]


def _finding(review: Review) -> str:
    last, first = review.last_winnable, review.first_lost
    if number := review.losing_move:
        played = move_by_cards(_after(review, number - 1), review.record.moves[number - 1])
        return f"Move {number}, {played}, lost the game."
    if review.outcome == "won":
        return _joined(_score(review), _long_way(review))
    if review.outcome == "winnable":
        return "This game can still be won." if last else "This deal can be won."
    if review.outcome == "never winnable":
        return "This deal could never be won, so no move lost it."
    if last is not None and first is not None:
        return f"One of moves {last + 1} to {first} lost the game; the solver cannot tell which."
    if last is not None:
        when = f"after move {last}" if last else "at the start"
        return f"The game could be won {when}. Beyond that, the solver cannot tell."
    if first is not None:
        return f"The game was lost by move {first}; the solver cannot tell if it was ever winnable."
    return "The solver cannot tell whether this game could be won."


def _score(review: Review) -> str:
    won = f"Won in {counted(len(review.record.moves), 'move')}"
    seeing = ", seeing every card," * review.record.start.game.hides_cards
    return f"{won}; the coach's par{seeing} is {review.par}." if review.par else f"{won}."


def _long_way(review: Review) -> str:
    if not (detour := review.detour):
        return "No stretch of it went far out of the way." if review.par else ""
    first = detour.start + 1
    moves = f"moves {first} to {detour.end}" if first < detour.end else f"move {first}"
    return f"The long way was {moves}: a way from there is {counted(detour.extra, 'move')} shorter."


def _caveats(review: Review) -> str:
    is_hindsight = review.record.start.game.hides_cards and review.outcome != "won"
    return _joined(
        "This is hindsight: the review sees the hidden cards." * is_hindsight,
        "Time ran out, so asking again may help." * review.is_cut_short,
    )
