"""Reading a position in JSON: Solvitaire's, lonelybot's, or that of `alleys show --json`."""

import json
import re

from alleys.formats.board_lines import read_lines
from alleys.formats.card_names import Mention, not_a_card, read_cards
from alleys.formats.deal_strings import LONG_NUMBER
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.formats.meaning import SEVERAL, check_remarks
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game

_START = re.compile(r"""^(?:\{(?![^\n]*\})|\[(?=\s*[\[{]))|\{(?=\s*["'}])""", re.M)
# A string's closing quote is optional, or one that is cut off would take quadratic time.
_STRING = r'("(?:[^"\\\n]|\\.)*"?)'
_COMMENT = re.compile(rf"{_STRING}|(?://|#).*|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*[\]}}])")
# Numbers stay as text, so that none is too large; objects as pairs, so that no key is lost.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str)
_NAMES = {"tableau piles": "tableau", "foundation": "foundations"}
_DESCRIPTIONS = ("deal", "game", "name", "title", "comment")


def holds_json(text: str) -> bool:
    return bool(_START.search(_without(_COMMENT, text)))


def read_json(game: Game, text: str) -> Draft:
    text = _without(
        _LAST_COMMA, _without(_COMMENT, text if '"' in text else text.replace("'", '"'))
    )
    start = found.start() if (found := _START.search(text)) else 0
    fields, end = _parse(text, start)
    draft, at, is_solvitaire = Draft(game), start, False

    def line_of(string: object) -> int:
        """Strings are asked for in the order of the text."""
        nonlocal at
        at = max(at, text.find(f'"{string}"', at) + 1)
        return _line(text, at)

    def pile(words: object) -> list[Mention]:
        return [_card(word, line_of(_shown(word))) for word in _list(words, line)]

    for key, value in fields:
        line, plain = line_of(key), re.sub(r"[-_ ]+", " ", key).strip().lower()
        name, is_solvitaire = _NAMES.get(plain, plain), is_solvitaire or plain == "tableau piles"
        if (name, value) == ("face down", "none"):
            draft.as_marked = True
        elif name not in ("tableau", "foundations", "pass", *LOOSE_PILES, *_DESCRIPTIONS):
            known = '"tableau piles", "stock", "waste", "reserve" or "foundations"'
            raise PositionError(f"The JSON key {quoted(key)} is not {known}.", line)
        elif name in draft.lines:
            raise PositionError(f"The JSON gives the {name} twice.", line)
        elif name in _DESCRIPTIONS and LONG_NUMBER.search(_shown(value)):
            raise PositionError(SEVERAL, line)
        elif name in ("deal", "game") and isinstance(value, list | tuple):
            raise PositionError(f"The JSON's {quoted(key)} holds more than a name.", line)
        elif name not in _DESCRIPTIONS and value is not None:
            draft.lines[name] = line
            if name == "pass":
                draft.set_pass(_shown(value), line)
            elif name == "tableau":
                draft.columns = [pile(each) for each in _list(value, line)]
            elif cards := pile(_flat(value, line) if name == "foundations" else value):
                draft.piles[name] = cards
    _check_surroundings(draft, text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    _check_columns(draft)
    if is_solvitaire:
        _follow_solvitaire(draft)
    return draft


def _without(pattern: re.Pattern[str], text: str) -> str:
    """Drop what `pattern` finds outside strings, but keep every line end."""
    return pattern.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)


def _line(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _parse(text: str, start: int) -> tuple[tuple[tuple[str, object], ...], int]:
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise PositionError("This JSON is nested too deeply to be a position.") from None
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip("`\n ")
        if not rest or (rest.count('"') == 1 and "}" not in rest):
            line = _line(text, len(text[: error.pos + 1].rstrip("`\n ")))
            raise PositionError("The JSON is cut off before its end.", line) from None
        cause = f"The JSON cannot be read from {quoted(rest.splitlines()[0], 20)} on."
        raise PositionError(cause, error.lineno) from None
    if not isinstance(value, tuple):
        cause = 'A position in JSON is an object with "tableau piles", not a list of several.'
        raise PositionError(cause, _line(text, start))
    return value, end


def _list(value: object, line: int) -> list[object]:
    if not isinstance(value, list):
        raise PositionError(f"The JSON has {quoted(_shown(value))} in place of a list.", line)
    return value


def _flat(value: object, line: int) -> list[object]:
    """lonelybot has a list for each foundation, where Solvitaire has one for all."""
    piles = (each if isinstance(each, list) else [each] for each in _list(value, line))
    return [card for pile in piles for card in pile]


def _card(value: object, line: int) -> Mention:
    card, *more = read_cards([_shown(value).strip()], line)
    if more:
        raise not_a_card(_shown(value), line)
    return card


def _shown(value: object) -> str:
    """A value for a message, without a descent into it: it may be nested ever so deep."""
    if isinstance(value, list | tuple):
        return "[…]" if isinstance(value, list) else "{…}"
    return value if isinstance(value, str) else json.dumps(value)


def _check_surroundings(draft: Draft, text: str) -> None:
    if another := _START.search(text) or LONG_NUMBER.search(text):
        raise PositionError(SEVERAL, _line(text, another.start()))
    lines = list(read_lines(text))
    for each in lines:
        if each.kind not in ("gap", "remark"):
            raise PositionError("Part of a board stands outside the JSON.", each.line)
    check_remarks(draft, lines)


def _check_columns(draft: Draft) -> None:
    if "tableau" not in draft.lines:
        raise PositionError('The JSON has no "tableau piles", the list of its columns.')
    game, count = draft.game, len(draft.columns)
    if count != len(game.columns):
        cause = f"{game.name} has {len(game.columns)} columns, but this JSON has {count}."
        raise PositionError(cause, draft.lines["tableau"])
    draft.lines |= {n: pile[-1].line for n, pile in enumerate(draft.columns, start=1) if pile}


def _follow_solvitaire(draft: Draft) -> None:
    """It draws from the end of the stock, and a small suit letter means face down."""
    draft.piles.get("stock", []).reverse()
    draft.as_marked |= any(
        each.word[-1].islower() for pile in draft.piles.values() for each in pile
    )
    for column in draft.columns if draft.game.hides_cards else []:
        column[:] = (
            each._replace(face_down=each.face_down or each.word[-1].islower()) for each in column
        )
