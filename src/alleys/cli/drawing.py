"""The drawing of a position, in the terminal's colours."""

from rich.console import Console
from rich.text import Text

from alleys.rules.record import Record

_STYLES = {
    r"\A.*": "bold",  # the title
    r"(?m)(?<=\n)[A-Z].*:|^[ \d]+$|<\S+>": "dim",  # captions, column numbers, face-down cards
    r"\w+[♦♥](?!>)": "red",
}


def draw(record: Record) -> None:
    drawing = Text(str(record))
    for pattern, style in _STYLES.items():
        drawing.highlight_regex(pattern, style)
    Console().print(drawing, soft_wrap=True)
