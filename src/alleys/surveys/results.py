"""A survey's CSV file, which a survey can go on with however it was stopped.

The last column of each row gives the format's version, the game and the settings.
"""

import csv
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from alleys.rules.errors import AlleysError, quoted
from alleys.surveys.questions import Question, Row

VERSION = 1
_LONGEST_ROW = 100_000


class Results:
    def __init__(self, file: BinaryIO, question: Question, keep_moves: bool) -> None:
        self._file, self._outcomes = file, question.outcomes
        self._columns = [*question.columns, *["moves"] * keep_moves, "survey"]
        self._stamp = f"v{VERSION} {question.game.id} {question.settings}"

    def earlier_rows(self) -> Iterator[Row]:
        """Read the whole file, and only then cut off a torn last row. Call this first."""
        header = self._line(self._columns)
        self._file.seek(0)
        first, whole = self._file.readline(_LONGEST_ROW), 0
        if first.replace(b"\r", b"") == header:
            whole = len(first)
            for number, line in enumerate(iter(lambda: self._file.readline(_LONGEST_ROW), b""), 2):
                if not line.endswith(b"\n") and len(line) < _LONGEST_ROW:
                    break
                yield self._read(line, number)
                whole += len(line)
        elif not header.startswith(first):
            found = quoted(first.decode(errors="replace").strip(), 80)
            raise self._refusal(f"its columns are {found}, not {','.join(self._columns)}")
        self._file.truncate(whole)
        self._file.write(b"" if whole else header)
        self._file.flush()

    def add(self, rows: list[Row]) -> None:
        for row in rows:
            self._file.write(self._line([*(row[name] for name in self._columns[:-1]), self._stamp]))
        self._file.flush()

    def _read(self, line: bytes, number: int) -> Row:
        try:
            [cells] = csv.reader([line.decode()])
            row = dict(zip(self._columns, cells, strict=True))
            is_sound = int(cells[0]) > 0 and cells[1] in self._outcomes
        except (ValueError, csv.Error):
            is_sound = False
        if not is_sound:
            raise self._refusal(f"line {number} is damaged")
        if row["survey"] != self._stamp:
            theirs = quoted(row["survey"], 80)
            raise self._refusal(f'it holds the survey {theirs}, and this is "{self._stamp}"')
        return row

    def _refusal(self, cause: str) -> AlleysError:
        return AlleysError(f"Cannot add to {self._file.name}: {cause}. Choose another --out.")

    @staticmethod
    def _line(cells: list[str]) -> bytes:
        # No cell can hold a comma or a quote.
        return ",".join(cells).encode() + b"\n"


@contextmanager
def open_results(path: Path, question: Question, keep_moves: bool) -> Iterator[Results]:
    try:
        with path.open("a+b") as file:
            _lock(file)
            yield Results(file, question, keep_moves)
    except OSError as error:
        raise AlleysError(f"Cannot write {path}: {error.strerror or error}.") from None


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise AlleysError(f"Another survey is writing to {file.name}.") from None
