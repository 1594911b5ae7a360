"""From bytes to text."""

import json
import re

from alleys.rules.errors import PositionError

MOST_BYTES = 64 * 1024

# Spreadsheets and other documents hold scraps of text that could pass for cards.
_DOCUMENTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_NOT_TEXT = "This is not plain text: save it as UTF-8 text, CSV or JSON."
_LOST_MARKS = re.compile(r"(?<!\S)\ufffd+(?:10|[1-9ATJQK])[CDHS]\ufffd+\s", re.IGNORECASE)
_GARBLED = re.compile(r"\ufffd|Â\xa0|ï»¿|ðŸ|\b(?:10|[2-9ATJQK])(?:\?[ >]|[\x80-\u22ff]{3})")


def decode(data: str | bytes) -> str:
    """The text of a position file, which must be within the limit."""
    raw = data[: MOST_BYTES + 1]
    if len(raw.encode(errors="replace") if isinstance(raw, str) else raw) > MOST_BYTES:
        raise PositionError(f"A position can take up at most {MOST_BYTES // 1024} KiB.")
    if isinstance(raw, str):
        return raw
    if raw.startswith(_DOCUMENTS):
        raise PositionError(_NOT_TEXT)
    return raw.decode(json.detect_encoding(raw), "replace")


def check_no_mark_is_lost(text: str) -> None:
    """Unreadable bytes pass for spaces, but on both sides of a card they may have been < and >."""
    if _LOST_MARKS.search(text):
        raise PositionError("The marks round a card cannot be read.")


def with_encoding_advice(error: PositionError, text: str) -> PositionError:
    if re.search(r"[\0-\2\x0e-\x19]", text):
        return PositionError(_NOT_TEXT)
    if _GARBLED.search(text):
        return PositionError(f"{error.cause} Some text is garbled: save it as UTF-8.", error.line)
    return error
