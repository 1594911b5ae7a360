"""From bytes to text, whichever program saved them."""

import re
from contextlib import suppress

from alleys.formats.characters import plain
from alleys.rules.errors import PositionError

MOST_BYTES = 64 * 1024

# UTF-32 comes first, since its mark begins with that of UTF-16.
_UNICODE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
# Enough to tell apart every old way to write a hard space, a suit or a full-width letter.
_CODE_PAGES = ("cp1252", "mac-roman", "cp437", "cp932", "cp949", "gb18030", "cp950")
# Spreadsheets and other documents hold scraps of text that could pass for cards.
_DOCUMENTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_CARD = re.compile(r"""(?<![^\s,;|:<"'])(?:10|[1-9ATJQK])[CDHS♣♦♥♠](?![^\s,;|>"'])""", re.I)
_NOT_TEXT = re.compile(r"[\0-\2\x0e-\x19]")


def decode(data: str | bytes) -> str:
    """The text of a position file, which must be within the limit."""
    raw = data[: MOST_BYTES + 1]
    if len(raw.encode(errors="replace") if isinstance(raw, str) else raw) > MOST_BYTES:
        raise PositionError(f"A position can take up at most {MOST_BYTES // 1024} KiB.")
    text = raw if isinstance(raw, str) else _likeliest_text(raw)
    with suppress(UnicodeError):
        # UTF-8 that some program on the way took for Windows text, as in "7â™£".
        return text.encode("cp1252").decode()
    return text


def _likeliest_text(data: bytes) -> str:
    for encoding in _UNICODE:
        if data.startswith("\ufeff".encode(encoding)):
            return data.decode(encoding, errors="replace")
    encodings = [*_CODE_PAGES, *_UNICODE]
    if b"\0" not in data:
        with suppress(UnicodeError):
            data.decode()
            encodings = ["utf-8"]
    text = max((data.decode(name, errors="replace") for name in encodings), key=_cards_in)
    if data.startswith(_DOCUMENTS) or (_cards_in(text) < 4 and _NOT_TEXT.search(text)):
        raise PositionError("This is not plain text: save the position as text, CSV or JSON.")
    return text


def _cards_in(text: str) -> int:
    # Unless NULs count against it, UTF-16 reads as well in any code page.
    return len(_CARD.findall(plain(text.replace("\0", "?"))))
