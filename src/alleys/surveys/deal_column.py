"""The deal numbers in a survey's file. A spreadsheet keeps only 15 digits of a number."""

import re

from alleys.rules.errors import quoted
from alleys.surveys.deals import SeenDeals
from alleys.surveys.sheet import UnfitFileError

_DIGITS_KEPT = 15
_WHOLE = re.compile(r"0*([1-9][0-9]{0,19})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"[0-9][0-9.,]*[eE]\+?[0-9]+")


class DealColumn:
    """Refuses 1.23E+19, and 12345678901234500000 if it seems to stand for some other deal."""

    def __init__(self) -> None:
        self._round = SeenDeals()
        self._doubt: UnfitFileError | None = None
        self._has_kept_digits = False

    def read(self, cell: str, line: int) -> int:
        if not (whole := _WHOLE.fullmatch(cell)):
            if _SCIENTIFIC.fullmatch(cell):
                raise _rounded(cell, line)
            raise UnfitFileError(
                f"line {line} has the deal {quoted(cell)}", "Write it in plain digits."
            )
        number, beyond = int(whole[1]), whole[1][_DIGITS_KEPT:]
        if beyond.strip("0"):
            self._has_kept_digits = True
        elif beyond:
            # No deal is written twice, but neighbours are rounded to the same number.
            if number in self._round:
                raise _rounded(cell, line)
            self._round.add(number)
            self._doubt = self._doubt or _rounded(cell, line)
        return number

    def check_after_a_spreadsheet(self) -> None:
        """A long round number is believed only if another long one has kept its digits."""
        if self._doubt and not self._has_kept_digits:
            raise self._doubt


def _rounded(cell: str, line: int) -> UnfitFileError:
    return UnfitFileError(
        f"line {line} has the deal {quoted(cell)}, which a spreadsheet seems to have rounded",
        "Delete such rows to have their deals done again, and import that column as text.",
    )
