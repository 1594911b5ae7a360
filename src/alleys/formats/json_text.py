"""Finding and parsing the JSON in a text, and remembering the line of each string."""

import json
import re
from collections import defaultdict, deque

from alleys.formats.board_lines import Gap, Remark, read_lines
from alleys.rules.errors import PositionError, quoted

_START = re.compile(r"""^(?:\{(?![^\n]*\})|\[(?=\s*[\[{]))|\{(?=\s*["'}])""", re.M)
# Its closing quote is optional, or a string that is cut off would take quadratic time.
_STRING = r'"(?:[^"\\\n]|\\.)*"?'
_COMMENT = re.compile(rf"({_STRING})|(?://|#).*|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")


def holds_json(text: str) -> bool:
    return bool(_START.search(_without(_COMMENT, text)))


class JsonText:
    """A JSON object that may have comments, last commas, and a title or fence around it."""

    def __init__(self, text: str) -> None:
        text = _without(_COMMENT, text if '"' in text else text.replace("'", '"'))
        text = _without(_LAST_COMMA, text)
        start = found.start() if (found := _START.search(text)) else 0
        self._lines: defaultdict[str, deque[int]] = defaultdict(deque)
        self._latest = first = text.count("\n", 0, start) + 1
        for line, content in enumerate(text[start:].split("\n"), start=first):
            for string in re.findall(_STRING, content):
                self._lines[string[1:-1]].append(line)
        value, end = self._parse(text, start)
        if not isinstance(value, dict):
            raise PositionError('A position in JSON is an object with "tableau piles".', first)
        self.fields: dict[str, object] = value
        _check_surroundings(text[:start] + "\n" * text.count("\n", start, end) + text[end:])

    def next_line(self, string: str) -> int:
        """The line of `string`, when the strings are asked for in the order of the text."""
        if self._lines[string]:
            self._latest = self._lines[string].popleft()
        return self._latest

    def _parse(self, text: str, start: int) -> tuple[object, int]:
        # Numbers stay as text, so that none is too large.
        decoder = json.JSONDecoder(object_pairs_hook=self._object, parse_int=str, parse_float=str)
        try:
            return decoder.raw_decode(text, start)
        except RecursionError:
            raise PositionError("This JSON is nested too deeply to be a position.") from None
        except json.JSONDecodeError as error:
            rest = text[error.pos :].strip("`\n ")
            if not rest or (rest.count('"') == 1 and "}" not in rest):
                line = text.count("\n", 0, len(text[: error.pos + 1].rstrip("`\n "))) + 1
                raise PositionError("The JSON is cut off before its end.", line) from None
            cause = f"The JSON cannot be read from {quoted(rest.splitlines()[0], 20)} on."
            raise PositionError(cause, error.lineno) from None

    def _object(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key, value in pairs:
            if key in fields:
                line = max(self._lines[key], default=None)
                raise PositionError(f"The JSON gives {quoted(key)} twice.", line)
            fields[key] = value
        return fields


def _without(pattern: re.Pattern[str], text: str) -> str:
    """Drop what `pattern` finds outside strings, but keep every line end."""
    return pattern.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)


def _check_surroundings(text: str) -> None:
    if another := _START.search(text):
        line = text.count("\n", 0, another.start()) + 1
        raise PositionError("More JSON starts here, but a file holds one position.", line)
    for each in read_lines(text):
        if not isinstance(each, Gap | Remark):
            raise PositionError("Part of a board stands outside the JSON.", each.line)
