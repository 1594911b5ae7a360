"""How much a search may use."""

from dataclasses import dataclass
from numbers import Real

from alleys.rules.errors import AlleysError, quoted
from alleys.rules.expecting import expect


@dataclass(frozen=True, kw_only=True)
class Budget:
    """Limits on a search; None sets none. With no `seconds`, every run gives the same answer."""

    seconds: float | None = None
    states: int | None = None
    memory: int | None = 2_000_000_000
    """In bytes."""

    def __post_init__(self) -> None:
        limits = {"seconds": self.seconds, "states": self.states, "memory": self.memory}
        for name, limit in limits.items():
            expect(limit, Real | None, f"a number or None as the limit on {name}")
            if limit is not None and not limit > 0:
                raise AlleysError(f"The limit on {name} must be above 0, not {quoted(limit)}.")


USUAL_BUDGET = Budget(seconds=10)
