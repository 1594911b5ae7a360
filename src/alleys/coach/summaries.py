"""A review, told to the player and written for programs."""

from alleys.coach.reviews import Review
from alleys.rules.moves import move_in_words


def summary(review: Review) -> str:
    sentences = [_finding(review), _blame(review)]
    if review.record.start.game.hides_cards and review.outcome != "won":
        sentences.append("This is hindsight: the review sees the hidden cards.")
    return " ".join(filter(None, sentences))


def review_as_json(review: Review) -> dict[str, object]:
    return {
        "outcome": review.outcome,
        "losing_move": review.losing_move,
        "winning_line": [str(move) for move in review.winning_line],
        "last_winnable": review.last_winnable,
        "first_lost": review.first_lost,
        "hindsight": review.record.start.game.hides_cards,
        "blame": review.blame,
        "fair_move": review.fair_move and str(review.fair_move),
        "summary": summary(review),
    }


def _finding(review: Review) -> str:
    last, first = review.last_winnable, review.first_lost
    if number := review.losing_move:
        played, better = map(
            move_in_words, (review.record.moves[number - 1], review.winning_line[0])
        )
        return f"Move {number}, {played}, lost the game. Better: {better}."
    if review.outcome == "won":
        return "This game was won, so it was winnable all the way."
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


def _blame(review: Review) -> str:
    if review.blame == "avoidable":
        return "The coach, seeing only what you saw, would have avoided it."
    if review.blame == "bad luck":
        return "Bad luck: seeing only what you saw, the coach loses it too."
    return ""
