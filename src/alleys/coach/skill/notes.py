"""The numbers that a long piece of work has found so far, so that it can stop and go on."""

from collections.abc import Callable, Mapping

from alleys.coach.deadline import Deadline
from alleys.solver.solving import Cancel


class UnfinishedError(Exception):
    """The work was stopped. Begun again with the same notes, it goes on from here."""


class Notes:
    def __init__(
        self,
        found: Mapping[str, float] | None = None,
        seconds: float | None = None,
        cancel: Cancel | None = None,
        on_progress: Callable[[float], object] = lambda share: None,
    ) -> None:
        """The `seconds` count from the first new step, so that every slice of work gets on."""
        self.found, self.report = dict(found or {}), on_progress
        self._seconds, self._cancel = seconds, cancel
        self._deadline: Deadline | None = None

    def get(self, name: str, find: Callable[[], float]) -> float:
        if name not in self.found:
            if self._deadline and self._deadline.is_set():
                raise UnfinishedError
            self._deadline = self._deadline or Deadline.after(self._seconds, self._cancel)
            self.found[name] = find()
        return self.found[name]
