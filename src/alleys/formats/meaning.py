"""Refusing what would be skipped as decoration, though it may change the position."""

import re
from collections import Counter

from alleys.formats.board_lines import Line
from alleys.formats.card_names import between_cards, cards_in
from alleys.formats.draft import LOOSE_PILES, Draft
from alleys.rules.dealing import deal
from alleys.rules.errors import PositionError, quoted
from alleys.rules.games import KLONDIKE, Game
from alleys.rules.position import Position
from alleys.rules.soundness import is_opening, shows_too_much

SEVERAL = "The text holds several deals or boards, and another is here: give one position."
FORMS = (
    "The forms that are read are a board of fc-solve or PySolFC (one column a line, deepest card "
    "first, as in 7H 10S AD), Solvitaire's JSON, and Klondike's deal string of 156 digits."
)

_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
_MOVE = rf"(?:{_CARD}-(?:\d+|F)|draw|redeal)"
_NOT_PROSE = {
    r"(?i)\b(?:pass(?:es)?|pas|pss|redeals?)\b\W{0,3}\d|(?:2nd|3rd|second|third) (?:pass|time)": (
        'seems to give the pass: write "Pass: 2"'
    ),
    rf"(?i)^(?:moves|played|solution) ?:.*\b(?:{_CARD}|draw)|^move (?:a|\d+) cards? from"
    rf"|^(?!draw$)(?:\w+: )?{_MOVE}(?: {_MOVE})*$": "seems to give moves: play them first",
    r"(?i)^(?!.*(?:stock|talon)).*\b(?:top(?:most)?|playable|exposed) (?:cards? )?first": (
        "gives an order that is not read: start each column with its deepest card"
    ),
    r"(?i)(?:stock|talon)\b.*\b(?:reversed?|from the (?:end|right)|last card)"
    r"|(?:stock|talon)\b.*\bbottom (?:to|first|up)|last card.*\b(?:drawn|dealt) first": (
        "gives an order that is not read: start the stock with the next card to be drawn"
    ),
    rf"^[\w -]+[:=] ?<?{_CARD}>?(?: <?{_CARD}>?)*$": "seems to be a pile: give it a known label",
}
_FIGURE = re.compile(
    r"[\w -]*?\b(draws?|drawn|turn(?:ed)?|stock|talon|waste|down|face.?(?:down|up)|hidden|round"
    r"|(?:re)?cycles?)\b[a-z ]*[:=] ?(\d[\d ]*)(?:cards?)?",
    re.I,
)
_RULE = re.compile(r"\b(?:draw|turn)[ -]?(?P<draw>\w+)\b|\b(?P<passes>\w+)[ -]pass(?:es)?\b", re.I)
_COUNTS = {"1": 1, "one": 1, "single": 1, "2": 2, "two": 2, "3": 3, "three": 3, "unlimited": None}
_ANY_CARD = re.compile(rf"\b(?:{_CARD}|[CDHS](?:10|[2-9ATJQK]))(?!\w)")


def check_one_board(lines: list[Line]) -> None:
    piles = (each for each in lines if each.kind in ("column", *LOOSE_PILES))
    seen, again = set(), {}
    for each in piles:
        for mention in (mention for word in each.words for mention in cards_in(word, each.line)):
            if mention.card in seen:
                again[mention.card] = each.line
            seen.add(mention.card)
    if len(again) > max(3, len(seen) / 2):
        raise PositionError(SEVERAL, min(again.values()))


def check_remarks(draft: Draft, lines: list[Line]) -> None:
    for each in (each for each in lines if each.kind == "remark"):
        text = " ".join(each.words)
        cards = _ANY_CARD.findall(text)
        # "C1 C2 C3 C4" is a header, and 52 numbers may be a pack.
        is_list = len(cards) >= max(4, len(each.words) / 2) and len({card[0] for card in cards}) > 1
        if is_list and any(word[0] in "([" for word in each.words):
            raise PositionError("Mark a face-down card as <7H>, not with brackets.", each.line)
        if is_list or sum(map(str.isdigit, each.words)) >= 52:
            raise PositionError(f"These cards are in an unknown form. {FORMS}", each.line)
        if cause := _why_not_prose(draft, text):
            raise PositionError(f"{quoted(text)} {cause}, or put # before it.", each.line)
        if rule := _other_rule(draft.game, text):
            told = f"Line {each.line} says {quoted(rule)}, but the rules used are those of"
            draft.note = f"{told} {draft.game.name}."


def _other_rule(game: Game, title: str) -> str | None:
    """Words that give a draw or a number of passes which is not the game's."""
    for found in _RULE.finditer(title[:999]) if game.stock and game.has_waste else ():
        name = str(found.lastgroup)
        own = getattr(game.stock, name)
        if _COUNTS.get(found[name].lower(), own) != own:
            return found[0]
    return None


def _why_not_prose(draft: Draft, text: str) -> str | None:
    game = draft.game
    if game.stock and game.has_waste and (figure := _FIGURE.fullmatch(text[:200])):
        is_draw = figure[1].lower() in ("draw", "draws", "turn")
        true = game.stock.draw if is_draw else len(draft.piles.get("stock", []))
        if figure[2].strip() not in ("0", str(true)):
            return f"is not read: let the game ({game.name}) and the piles say it"
    if game.stock and (passes := re.fullmatch(r"passes:? ?(\d+)", text, re.I)):
        is_true = passes[1] == str(game.stock.passes)
        return None if is_true else 'is not the game\'s: use --passes, or "Pass: 2" for this pass'
    # In Klondike-Solver's files such a line is a deal of its own, and not a title.
    numbered = re.fullmatch(r"game: ?([1-9][0-9]{0,19})", text, re.I)
    if numbered and game.columns == KLONDIKE.columns == tuple(map(len, draft.columns)):
        ends = [column.up[-1] for column in deal(game, numbered[1]).columns]
        if ends != [column[-1].card for column in draft.columns]:
            return "is not the deal of these cards, so there are several deals: take it out"
    return next((why for sign, why in _NOT_PROSE.items() if re.search(sign, text[:999])), None)


def check_stock_marks(stock: Line) -> None:
    """Only ==> may set some of the stock apart. A mark after every third card sets none apart."""
    marks = Counter(between_cards(stock.text.replace("==>", " "), len(stock.cards)))
    odd = sum(count for mark, count in marks.most_common()[1:] if mark)
    named = {each.face_down for each in stock.cards if cards_in(each.word, 0)}
    if 0 < odd <= min(2, len(stock.cards) // 4 + 1) or len(named) > 1:
        cause = 'A mark sets some of the stock apart: put cards already drawn on a "Waste:" line'
        raise PositionError(f"{cause}, and write the others all alike.", stock.line)


def check_column_marks(position: Position, columns: list[Line]) -> None:
    """Where < > may be wanting, nothing else may set some cards of a column apart."""
    has_marks = any(down for down, _ in position.columns) and not shows_too_much(position)
    if not position.game.hides_cards or has_marks or is_opening(position):
        return
    marks = {mark for each in columns for mark in between_cards(each.text, len(each.cards))}
    ends_are_capitals = not any(each.words[-1][-1].islower() for each in columns if each.words)
    for each in columns:
        odd = len(marks) > 1 and any(between_cards(each.text, len(each.cards)))
        if odd or (ends_are_capitals and any(word[-1] in "cdhs" for word in each.words)):
            cause = "Marks or small letters set some cards apart: write a face-down one as <7H>"
            raise PositionError(f'{cause}, or add the line "Face down: none".', each.line)
