"""A survey's CSV file, which a survey can go on with however it was stopped or saved again.

The last column of each row, its stamp, gives the format's version, the game and the settings.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from alleys.rules.errors import AlleysError, quoted
from alleys.surveys.deal_column import DealColumn
from alleys.surveys.deals import SeenDeals
from alleys.surveys.questions import Question, Row
from alleys.surveys.sheet import Line, Sheet, UnfitFileError, damaged

VERSION = 1
_WHOLE_STAMP = re.compile(r"v[0-9]+ \S+ (fair|solver( \w+=\S*[0-9])+)")


class Results:
    def __init__(self, file: BinaryIO, question: Question, keep_moves: bool) -> None:
        self._file, self._sheet, self._outcomes = file, Sheet(file), question.outcomes
        self._columns = [*question.columns, *["moves"] * keep_moves, "survey"]
        self._header = self._columns
        """Ours, with any that a spreadsheet or its user has added."""
        self._stamp = f"v{VERSION} {question.game.id} {question.settings}"
        self._decided = {outcome: SeenDeals() for outcome in question.outcomes[:2]}

    def earlier_rows(self) -> Iterator[Row]:
        """Each deal and its outcome. Call this first: it ends by readying the file for more."""
        try:
            if header := self._sheet.find_header("survey"):
                yield from self._rows_around(header)
            else:
                self._begin()
        except UnfitFileError as cause:
            raise AlleysError(f"Cannot add to {self._file.name}: {cause}") from None

    def add(self, rows: list[Row]) -> None:
        stamped = ({**row, "survey": self._stamp} for row in rows)
        self._sheet.add(
            [row[name] if name in self._columns else "" for name in self._header] for row in stamped
        )

    def _begin(self) -> None:
        """The file may hold nothing but the start of our header."""
        header = ",".join(self._columns).encode()
        self._file.seek(0)
        if not header.startswith(self._file.read(len(header) + 1)):
            raise UnfitFileError(f"it lacks the columns {header.decode()}")
        self._file.truncate(0)
        self._sheet.add([self._columns])

    def _rows_around(self, header: Line) -> Iterator[Row]:
        ours = [name for name in header.cells if name in (*self._columns, "moves")]
        if sorted(ours) != sorted(self._columns) or header.has_open_quote:
            found = quoted(header.text.strip(), 80)
            raise UnfitFileError(f"its columns are {found}, not {','.join(self._columns)}")
        self._header = header.cells
        deals, last, surplus, missing, has_rows = DealColumn(), header, 0, "", False
        for line in self._sheet.lines():
            cells = dict(zip(self._header, line.cells, strict=False))
            if not any(line.cells) or (not line.is_ended and self._is_torn(line, cells)):
                surplus += self._sheet.size_of(line.text)
                continue
            last, surplus = line, 0
            is_title = line.number < header.number and not any(line.cells[1:])
            if is_title or cells.get("survey") == "survey":
                continue
            if not line.is_ended and (missing := self._rest_of_stamp(line, cells, has_rows)):
                cells["survey"] = self._stamp
            yield self._unless_contradicted(line, self._read(line, cells, deals))
            has_rows = True
        if not self._sheet.is_as_we_write:
            deals.check_after_a_spreadsheet()
        # Only now, when nothing can be refused, is the file changed.
        self._sheet.end_after(last, surplus, missing)

    def _unless_contradicted(self, line: Line, row: Row) -> Row:
        deal, outcome = int(row["deal"]), row[self._columns[1]]
        if outcome in self._decided:
            self._decided[outcome].add(deal)
            if all(deal in deals for deals in self._decided.values()):
                raise UnfitFileError(f"line {line.number} contradicts another row of deal {deal}")
        return row

    def _is_torn(self, line: Line, cells: dict[str, str]) -> bool:
        """Whether a last line is the start of one of our rows, and no survey's whole row."""
        deal, outcome, stamp = (cells.get(name, "") for name in (*self._columns[:2], "survey"))
        return (
            (line.has_open_quote or not _WHOLE_STAMP.fullmatch(stamp))
            and deal.isdecimal()
            and any(known.startswith(outcome) for known in self._outcomes)
            and self._stamp.startswith(stamp)
            and len(line.cells) <= self._header.index("survey") + 1
            and "\n" not in line.text
        )

    def _rest_of_stamp(self, line: Line, cells: dict[str, str], has_rows: bool) -> str:
        """A last line ending in "seconds=2" may be whole, or be torn from "seconds=20".

        It is kept as ours if the rows above are, or if it is decided, which holds for any budget.
        """
        written = line.text[line.text.rfind(cells.get("survey") or "\n") :]
        is_decided = cells.get(self._columns[1]) in self._outcomes[:2]
        is_ours = self._stamp.startswith(written) and _WHOLE_STAMP.match(written)
        return self._stamp.removeprefix(written) if is_ours and (has_rows or is_decided) else ""

    def _read(self, line: Line, cells: dict[str, str], deals: DealColumn) -> Row:
        name, stamp = self._columns[1], cells.get("survey")
        if stamp and stamp != self._stamp:
            theirs = quoted(stamp, 120)
            raise UnfitFileError(
                f'line {line.number} is of the survey {theirs}, and this is "{self._stamp}"'
            )
        is_whole = all(column in cells for column in self._columns) and not line.has_open_quote
        if not (is_whole and stamp and cells[name] in self._outcomes):
            raise damaged(line.number)
        if not line.is_ended and list(cells)[-1] in ("deal", "states", "seconds", "moves"):
            # Only when the columns have been moved: any start of these looks whole.
            raise UnfitFileError(
                f"line {line.number} may be cut short", "Delete it, or add a line break after it."
            )
        self._sheet.follow(line, cells["deal"], cells.get("seconds", ""))
        return {"deal": deals.read(cells["deal"], line.number), name: cells[name]}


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
