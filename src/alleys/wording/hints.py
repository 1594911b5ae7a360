"""What the table says when it is asked for a hint."""

from alleys.coach.explain.facts import Play
from alleys.coach.explain.goals import Aim
from alleys.coach.hints import NoMove, Suggestion
from alleys.coach.spots import is_home
from alleys.language.messages import N_, _
from alleys.rules.moves import CardMove, Move
from alleys.rules.position import Position
from alleys.wording.goals import goal_words
from alleys.wording.losses import warning
from alleys.wording.moves import by_place, move_title
from alleys.wording.reasons import reason_words
from alleys.wording.sentences import as_sentence, joined

_NO_MOVE = {
    NoMove.WON: N_("The game is won."),
    NoMove.LOST: N_("This game cannot be won from here."),
    NoMove.NO_WAY_ON: N_("No move seems to get anywhere from here."),
    NoMove.UNDECIDED: N_("It is too hard to tell whether this game can be won from here."),
    NoMove.OUT_OF_TIME: N_("The coach ran out of time. Asking again may help."),
}


def no_move_words(why: NoMove) -> str:
    return _(_NO_MOVE[why])


def hint_words(position: Position, found: Suggestion) -> str:
    """For while the move is lit. It leaves out whatever teaches nothing."""
    goal, label = found.goal, goal_words(found.goal)
    if goal.aim is Aim.ALL_HOME:
        return ""
    is_the_goal = not goal.moves[1:] and goal.aim in (Aim.SEND_HOME, Aim.DEAL)
    # Translators: {goal} is a label such as "Free the 2♣".
    aim = _("Goal: {goal}.", goal=label) if goal.moves[1:] else as_sentence(label)
    return joined(
        "" if goal.aim is Aim.TURN_STOCK else aim,
        "" if is_the_goal else _order(position, goal.moves[0]),
        "" if found.is_routine else reason_words(position.game, found.reason),
        joined(_("Warning!"), warning(found.trap)) if found.trap else "",
    )


def _order(position: Position, move: Move) -> str:
    if not isinstance(move, CardMove):
        return as_sentence(move_title(position, move))
    if is_home(position, move.card):
        return by_place(
            Play.of(position, move),
            # Translators: The card comes back from its foundation.
            N_("Bring back the {card} onto the {host}."),
            N_("Bring back the {card} into an empty column."),
        )
    return by_place(
        Play.of(position, move),
        N_("Move the {card} onto the {host}."),
        N_("Move the {card} into an empty column."),
        N_("Move the {card} home."),
    )
