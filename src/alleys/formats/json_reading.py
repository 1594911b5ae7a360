"""Reading a position in JSON: Solvitaire's, lonelybot's, or that of `alleys show --json`."""

import json
import re

from alleys.formats.board_lines import read_lines
from alleys.formats.card_names import Mention, not_a_card, read_cards, wrong_word
from alleys.formats.columns import miscounted
from alleys.formats.deal_strings import LONG_NUMBER
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.formats.titles import SEVERAL, fault_of_title
from alleys.language.messages import N_, _
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import Game

# Ends where the JSON starts, which may be after a title, but not in a comment.
JSON_START = re.compile(
    r"""^(?:(?=\{(?!.*\})|\[\s*[\[{])|[^#/{\n]*(?=\{\s*(?:["'}]|\w+:)))""", re.M
)
_NAMES = {"tableau piles": "tableau", "foundation": "foundations"}
_TITLES = ("deal", "game", "rules", "name", "title")


def read_json(game: Game, text: str, start: int) -> Draft:
    fields, end = _parse(text, start)
    draft, at, is_solvitaire = Draft(game), start, False

    def line_of(string: str) -> int:
        """Strings are asked for in the order of the text."""
        nonlocal at
        at = max(at, text.find(f'"{string}"', at) + 1)
        return _line(text, at)

    def pile(words: object, may_nest: bool = False) -> list[Mention]:
        """lonelybot has a list for each foundation, where Solvitaire has one for all."""
        lists = (it if may_nest and isinstance(it, list) else [it] for it in _list(words, line))
        return [_card(word, line_of(word)) for each in lists for word in map(_shown, each)]

    for key, value in fields:
        line, plain = line_of(key), re.sub(r"[-_ ]+", " ", key).strip().lower()
        name, is_solvitaire = _NAMES.get(plain, plain), is_solvitaire or plain == "tableau piles"
        if (name, value) == ("face down", "none"):
            draft.as_marked = True
        elif name not in ("tableau", "foundations", "pass", "comment", *LOOSE_PILES, *_TITLES):
            # Translators: The keys in quotes are notation, and stay in English.
            cause = N_(
                'The JSON key {word} is not "tableau piles", "stock", "waste", "reserve" '
                'or "foundations".'
            )
            raise wrong_word(key, line, cause)
        elif name in draft.lines:
            cause = _("The JSON gives {word} twice.", word=quoted(name))
            raise PositionError(cause, line, word=key)
        elif name in _TITLES and value is not None:
            if not isinstance(value, str) or LONG_NUMBER.search(value):
                raise wrong_word(key, line, N_("The JSON's {word} holds more than a name."))
            if fault := fault_of_title(game, f"{name}: {value}"):
                raise PositionError(fault, line)
        elif name != "comment" and value is not None:
            draft.lines[name] = line
            if name == "pass":
                draft.set_pass(_shown(value), line)
            elif name == "tableau":
                draft.columns = [pile(each) for each in _list(value, line)]
            elif cards := pile(value, may_nest=name == "foundations"):
                draft.piles[name] = cards
    _check_surroundings(game, text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    if "tableau" not in draft.lines:
        # Translators: "tableau piles" is notation, and stays in English.
        raise PositionError(_('The JSON has no "tableau piles", the list of its columns.'))
    if len(draft.columns) != len(game.columns):
        raise PositionError(miscounted(game, len(draft.columns)), draft.lines["tableau"])
    draft.lines |= {n: pile[-1].line for n, pile in enumerate(draft.columns, start=1) if pile}
    if is_solvitaire:
        _follow_solvitaire(draft)
    return draft


def _line(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _parse(text: str, start: int) -> tuple[tuple[tuple[str, object], ...], int]:
    import json5  # Few files need it, and every command would wait for it.

    try:
        # Numbers stay as text, so that none is too large; objects as pairs, so that no key is lost.
        value, error, end = json5.parse(
            text,
            start=start,
            consume_trailing=False,
            object_pairs_hook=tuple,
            parse_int=lambda digits, *_args, **_options: digits,
        )
    except RecursionError:
        raise PositionError(_("This JSON is nested too deeply to be a position.")) from None
    if error and (rest := text[end:].strip("`\n ")):
        cause = _("The JSON cannot be read from {text} on.", text=quoted(rest.splitlines()[0], 20))
        raise PositionError(cause, _line(text, end))
    if error:
        line = _line(text, len(text.rstrip("`\n ")))
        raise PositionError(_("The JSON is cut off before its end."), line)
    if not isinstance(value, tuple):
        # Translators: "tableau piles" is notation, and stays in English.
        cause = _('A position in JSON is an object with "tableau piles", not a list of several.')
        raise PositionError(cause, _line(text, start))
    return value, end


def _list(value: object, line: int) -> list[object]:
    if not isinstance(value, list):
        raise wrong_word(_shown(value), line, N_("The JSON has {word} in place of a list."))
    return value


def _card(word: str, line: int) -> Mention:
    card, *more = read_cards([word.strip()], line)
    if more:
        raise not_a_card(word, line)
    return card


def _shown(value: object) -> str:
    """A value for a message, without a descent into it: it may be nested ever so deep."""
    if isinstance(value, list | tuple):
        return "[…]" if isinstance(value, list) else "{…}"
    return value if isinstance(value, str) else json.dumps(value)


def _check_surroundings(game: Game, text: str) -> None:
    for each in read_lines(text):
        if JSON_START.search(each.text) or LONG_NUMBER.search(each.text):
            raise PositionError(_(SEVERAL), each.line)
        is_pile = each.kind not in ("gap", "remark")
        if (cause := fault_of_title(game, each.text)) or each.kind == "face up":
            outside = _("Part of a board stands outside the JSON.")
            raise PositionError(outside if is_pile or not cause else cause, each.line)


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
