"""A CSV file that is read, and added to, in the dialect that a spreadsheet left it in."""

import csv
import io
import json
import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import BinaryIO, NamedTuple

_LONGEST_LINE = 100_000


class UnfitFileError(Exception):
    """Why a file cannot be added to, and what to do about it."""

    def __init__(self, cause: str, remedy: str = "Choose another --out.") -> None:
        super().__init__(f"{cause}. {remedy}")


def damaged(line: int) -> UnfitFileError:
    return UnfitFileError(f"line {line} is damaged", "Mend or delete it, or choose another --out.")


class Line(NamedTuple):
    """One row, though a quoted cell may take it over several lines of text."""

    number: int
    cells: list[str]
    """In lower case, with plain single spaces."""
    text: str

    @property
    def is_ended(self) -> bool:
        return self.text.endswith(("\n", "\r"))

    @property
    def has_open_quote(self) -> bool:
        return self.text.count('"') % 2 == 1


class Sheet:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        file.seek(0)
        start = file.read(4)
        self._encoding = json.detect_encoding(start)
        self._bare_encoding = _without_mark(self._encoding, start)
        self._half_character = file.seek(0, os.SEEK_END) % self.size_of("?")
        self._debris = 0
        """Bytes at the end, left by a power cut or an old editor, that belong to no line."""
        self._delimiter, self._line_end, self._width = ",", "\n", 0
        self._quotes_words = self._quotes_numbers = self._has_decimal_comma = False

    @property
    def is_as_we_write(self) -> bool:
        dialect = self._encoding, self._delimiter, self._line_end, self._quotes_words
        return dialect == ("utf-8", ",", "\n", False)

    def find_header(self, name: str) -> Line | None:
        """The first line with this name among its cells. Sorting may have taken it anywhere."""
        with closing(self._texts()) as texts:
            for number, text in enumerate(texts, 1):
                for delimiter in ",;\t|" if name in text.lower() else "":
                    [cells] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
                    cells = _tidied(cells)
                    if name in cells and len(cells) > 1:
                        self._delimiter, self._quotes_words = delimiter, f'"{name}"' in text.lower()
                        self._line_end = text[len(text.rstrip("\r\n")) :] or "\n"
                        self._width = len(cells)
                        return Line(number, cells, text)
        return None

    def follow(self, line: Line, whole_number: str, fraction: str) -> None:
        """Write numbers as this line has them."""
        self._quotes_numbers = f'"{whole_number}"' in line.text
        self._has_decimal_comma |= "," in fraction

    def lines(self) -> Iterator[Line]:
        taken: list[str] = []

        def take(text: str) -> str:
            taken.append(text)
            return text

        with closing(self._texts()) as texts:
            reader = csv.reader(map(take, texts), delimiter=self._delimiter, skipinitialspace=True)
            try:
                for cells in reader:
                    number = reader.line_num - len(taken) + 1
                    yield Line(number, _tidied(cells), "".join(taken))
                    taken.clear()
            except csv.Error:
                raise damaged(reader.line_num - len(taken) + 1) from None

    def size_of(self, text: str) -> int:
        """How many bytes this text took up in the file."""
        return len(text.replace("\ufffd", "?").encode(self._bare_encoding))

    def end_after(self, last: Line, surplus: int, missing: str) -> None:
        """Cut off the `surplus` bytes after the last line worth keeping, and finish that line."""
        if surplus := surplus + self._debris:
            self._file.truncate(self._file.seek(0, os.SEEK_END) - surplus)
        if not last.is_ended:
            empty_cells = self._delimiter * (self._width - len(last.cells))
            self._append(missing + empty_cells + self._line_end)
        elif self._line_end == "\r\n" and last.text.endswith("\r"):
            self._append("\n")

    def add(self, rows: Iterable[Sequence[int | float | str]]) -> None:
        text = io.StringIO()
        writer = csv.writer(
            text,
            delimiter=self._delimiter,
            lineterminator=self._line_end,
            quoting=(csv.QUOTE_ALL if self._quotes_numbers else csv.QUOTE_NONNUMERIC)
            if self._quotes_words
            else csv.QUOTE_MINIMAL,
        )
        fraction = _WithComma if self._has_decimal_comma else _WithPoint
        writer.writerows([fraction(c) if isinstance(c, float) else c for c in row] for row in rows)
        self._append(text.getvalue())

    def _append(self, text: str) -> None:
        self._file.write(text.encode(self._bare_encoding))
        self._file.flush()

    def _texts(self) -> Generator[str, None, None]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding, "replace", newline="")
        try:
            while line := text.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE:
                    raise UnfitFileError("it has a line that is too long for a survey's")
                if not line.endswith("\n"):
                    whole = line.removesuffix("\ufffd") if self._half_character else line
                    line = whole.rstrip("\0\x1a")
                    self._debris = self.size_of(whole[len(line) :]) + self._half_character
                yield line
        finally:
            if not self._file.closed:
                text.detach()  # Or it would close the file, and so give up the lock.


class _WithPoint(float):
    """Still a number to the csv module, which therefore leaves it unquoted."""

    def __str__(self) -> str:
        return f"{self:.4f}"


class _WithComma(float):
    def __str__(self) -> str:
        return f"{self:.4f}".replace(".", ",")


def _tidied(cells: list[str]) -> list[str]:
    return [" ".join(cell.lower().split()) for cell in cells]


def _without_mark(encoding: str, start: bytes) -> str:
    """The encoding for the middle of a file, where no byte-order mark belongs."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if start.startswith(b"\xff") else "-be")
    return encoding.removesuffix("-sig")
