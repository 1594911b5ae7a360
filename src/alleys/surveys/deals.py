"""Sets of deal numbers, in which a million take little room."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from alleys.rules.dealing import deal_number
from alleys.rules.errors import NotationError, quoted

_GROUPED = r"([0-9]{1,2}(?:,[0-9]{3})+|[0-9]+)"
_BLOCK = 1024


class Deals:
    """The deals asked for, kept as ranges."""

    def __init__(self) -> None:
        self._edges: list[int] = []
        """Where each range starts and, one past its last deal, stops."""

    @staticmethod
    def parse(text: str) -> "Deals":
        """Read numbers and ranges, with commas between.

        >>> list(Deals.parse("7, 1-3, 2-4"))
        [1, 2, 3, 4, 7]
        """
        deals, plain = Deals(), re.sub(r"\s*[-–]\s*", "-", text.strip())
        if any(map(_has_thousands_comma, re.split(r",\s+", plain))):
            raise NotationError(
                f"A comma separates deals, but one in {quoted(text)} seems to mark thousands. "
                "Leave it out, or put a space after it if it does separate two deals."
            )
        for part in plain.split(","):
            start, dash, end = part.partition("-")
            if not start.strip() or (dash and not end) or "-" in end or " " in part.strip():
                raise NotationError(f"{quoted(text)} is not a range of deals, such as 1-1000.")
            first, last = deal_number(start), deal_number(end or start)
            if last < first:
                raise NotationError(f"The range {quoted(part)} runs backwards.")
            deals.add(first, last)
        return deals

    @property
    def size(self) -> int:
        return sum(self._edges[1::2]) - sum(self._edges[::2])

    def add(self, first: int, last: int) -> None:
        # An edge at an odd index falls inside a range, which swallows it.
        left, right = bisect_right(self._edges, first - 1), bisect_right(self._edges, last + 1)
        self._edges[left:right] = [first] * (1 - left % 2) + [last + 1] * (1 - right % 2)

    def __contains__(self, deal: int) -> bool:
        return bisect_right(self._edges, deal) % 2 == 1

    def __iter__(self) -> Iterator[int]:
        for start, stop in zip(self._edges[::2], self._edges[1::2], strict=True):
            yield from range(start, stop)


class SeenDeals:
    """The deals met in a file, a bit for each. Ranges would splinter if its rows were re-sorted."""

    def __init__(self) -> None:
        self._blocks: dict[int, int] = {}

    def add(self, deal: int) -> None:
        block, bit = divmod(deal, _BLOCK)
        self._blocks[block] = self._blocks.get(block, 0) | 1 << bit

    def __contains__(self, deal: int) -> bool:
        block, bit = divmod(deal, _BLOCK)
        return bool(self._blocks.get(block, 0) >> bit & 1)


def _has_thousands_comma(text: str) -> bool:
    """Likely in 250,000, 1-1,500 and 1,234; not in 100,200, 5,8,120 or 1-9,200-300."""
    if re.search(r"[0-9],0[0-9]{2}(?![0-9])|-[0-9]{1,2},[0-9]{3}(?![-0-9])", text):
        return True
    whole = re.fullmatch(f"#?{_GROUPED}(?:-{_GROUPED})?", text)
    if not whole or "," not in text:
        return False
    first, last = (float(end.replace(",", "")) for end in whole.groups("inf"))
    return first <= last
