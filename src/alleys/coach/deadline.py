"""One limit on time for a task that is made of many searches."""

from dataclasses import dataclass, replace
from math import inf
from time import perf_counter

from alleys.solver.solving import Cancel
from alleys.solver.verdicts import Undecided, Verdict


@dataclass(frozen=True)
class Deadline:
    """A `Cancel` that is set when the time is up, or when the caller's own is."""

    time: float
    cancel: Cancel | None

    @staticmethod
    def after(seconds: float | None, cancel: Cancel | None = None) -> "Deadline":
        return Deadline(perf_counter() + (seconds or inf), cancel)

    def is_set(self) -> bool:
        return perf_counter() > self.time or bool(self.cancel and self.cancel.is_set())

    def explained(self, verdict: Verdict) -> Verdict:
        """A search takes this deadline for a cancellation, though nobody called it off."""
        is_late = perf_counter() > self.time
        if is_late and isinstance(verdict, Undecided) and verdict.reason == "cancelled":
            return replace(verdict, reason="out of time")
        return verdict
