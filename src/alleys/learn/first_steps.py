"""What a newcomer should do first, at the top of a game's rules."""

from alleys.language.messages import _, pgettext
from alleys.rules.games import Game, Space


def first_steps(game: Game) -> dict[str, str]:
    """Three things to do in a first game, by title."""
    look = (
        _("Look for a 2 with nothing on it, and tap it.")
        if game.aces_start_home
        else _("Look for an ace with nothing on it, and tap it.")
    )
    home = _("It goes to its foundation, the pile where the rest of its suit will follow in order.")
    dig = (
        _(
            "Drag a card onto one that is a rank higher, such as a red 8 on a black 9, to turn up "
            "the face-down cards."
        )
        if game.hides_cards
        else _(
            "Drag a card onto one that is a rank higher, such as an 8 on any 9, to reach the low "
            "cards beneath."
        )
    )
    steps = {_("Send a card home"): f"{look} {home}", pgettext("first step", "Dig"): dig}
    if game.stock:
        draw = _("When nothing else helps, tap the stock: the pile that lies face down.")
        result = (
            _("Play what turns up, if it fits.")
            if game.has_waste
            else _("Each column gets a card.")
        )
        return steps | {pgettext("first step", "Draw"): f"{draw} {result}"}
    if game.space is Space.NOTHING:
        keep = _(
            "Think before you move the last card of a column. While it stays, you can build on it."
        )
        return steps | {_("Keep your columns"): keep}
    room = _("Empty a column. Any card can rest there while you free the one that it covered.")
    return steps | {_("Make room"): room}
