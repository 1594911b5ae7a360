"""Reading a position in JSON: Solvitaire's, lonelybot's, or that of `alleys show --json`."""

import json
import re

from alleys.formats.card_names import Mention, cards_in, not_a_card
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.formats.json_text import JsonText
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game

_SOLVITAIRE = "tableau piles"
_NAMES = {
    _SOLVITAIRE: "tableau",
    "foundation": "foundations",
    **{name: name for name in ("tableau", "foundations", "pass", *LOOSE_PILES)},
}
_DESCRIPTIONS = ("deal", "game", "name", "title", "comment")


def read_json(game: Game, text: str) -> Draft:
    source, draft = JsonText(text), Draft(game)
    is_solvitaire = _SOLVITAIRE in map(_plain_key, source.fields)
    for key, value in source.fields.items():
        line, name = source.next_line(key), _NAMES.get(_plain_key(key))
        if _plain_key(key) in _DESCRIPTIONS or (name and value is None):
            continue
        if name is None:
            known = '"tableau piles", "stock", "waste", "reserve" or "foundations"'
            raise PositionError(f"The JSON key {quoted(key)} is not {known}.", line)
        if name in draft.lines:
            raise PositionError(f"The JSON gives the {name} twice.", line)
        draft.lines[name] = line
        if name == "pass":
            draft.set_pass(_shown(value), line)
        elif name == "tableau":
            draft.columns = [_pile(source, each, line) for each in _list(value, line)]
        elif pile := _pile(source, _flat(value, line) if name == "foundations" else value, line):
            draft.piles[name] = pile
    _check_columns(draft)
    if is_solvitaire:
        _follow_solvitaire(draft)
    return draft


def _plain_key(key: str) -> str:
    return re.sub(r"[-_ ]+", " ", key).strip().lower()


def _list(value: object, line: int) -> list[object]:
    if not isinstance(value, list):
        raise PositionError(f"The JSON has {quoted(_shown(value))} in place of a list.", line)
    return value


def _flat(value: object, line: int) -> list[object]:
    """lonelybot has a list for each foundation, where Solvitaire has one for all."""
    piles = (each if isinstance(each, list) else [each] for each in _list(value, line))
    return [card for pile in piles for card in pile]


def _pile(source: JsonText, value: object, line: int) -> list[Mention]:
    pile = []
    for word in _list(value, line):
        if not isinstance(word, str):
            raise not_a_card(_shown(word), line)
        line = source.next_line(word)
        cards = cards_in(word.strip(), line)
        if len(cards) != 1:
            raise not_a_card(word, line)
        pile += cards
    return pile


def _shown(value: object) -> str:
    """A value for a message, without a descent into it: it may be nested ever so deep."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return value if isinstance(value, str) else json.dumps(value)


def _check_columns(draft: Draft) -> None:
    if "tableau" not in draft.lines:
        raise PositionError('The JSON has no "tableau piles", the list of its columns.')
    game, count = draft.game, len(draft.columns)
    if count != len(game.columns):
        cause = f"{game.name} has {len(game.columns)} columns, but this JSON has {count}."
        raise PositionError(cause, draft.lines["tableau"])
    for number, column in enumerate(draft.columns, start=1):
        if column:
            draft.lines[number] = column[-1].line


def _follow_solvitaire(draft: Draft) -> None:
    """It draws from the end of the stock, and a small suit letter means face down."""
    draft.piles.get("stock", []).reverse()
    if draft.game.hides_cards:
        for column in draft.columns:
            column[:] = (
                each._replace(face_down=True) if each.word[-1].islower() else each
                for each in column
            )
