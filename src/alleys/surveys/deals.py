"""Sets of deal numbers, kept as ranges so that a million take no more room than ten."""

from bisect import bisect_right
from collections.abc import Iterator

from alleys.rules.dealing import deal_number
from alleys.rules.errors import NotationError, quoted


class Deals:
    def __init__(self) -> None:
        self._edges: list[int] = []
        """Where each range starts and, one past its last deal, stops."""

    @staticmethod
    def parse(text: str) -> "Deals":
        """Read numbers and ranges, with commas between.

        >>> list(Deals.parse("7, 1-3, 2-4"))
        [1, 2, 3, 4, 7]
        """
        deals = Deals()
        for part in text.replace("–", "-").split(","):
            start, dash, end = part.partition("-")
            if not start.strip() or (dash and not end.strip()):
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
