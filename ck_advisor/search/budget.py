"""The time that a run may take."""

import math
import time
from dataclasses import dataclass, field, replace

_LEARNING_SHARE = 1 / 5
_TESTS_SHARE = 1 / 10


@dataclass(frozen=True)
class Budget:
    """Moments are on the monotonic clock. Whatever else is planned comes from the prices of the jobs.

    The seconds that are `kept_back` are for what follows the search.
    """

    seconds: float
    started: float = field(default_factory=time.monotonic)
    emits_tests: bool = False
    kept_back: float = 0.0

    @property
    def ends(self) -> float:
        return self.started + self.seconds

    @property
    def learning(self) -> float:
        return _LEARNING_SHARE * self.seconds

    @property
    def confirming_ends(self) -> float:
        return self.ends - (_TESTS_SHARE * self.seconds if self.emits_tests else 0) - self.kept_back

    @property
    def left(self) -> float:
        """To search and to confirm."""
        return self.confirming_ends - time.monotonic()

    @property
    def spent(self) -> float:
        return time.monotonic() - self.started

    def keeping_back(self, seconds: float) -> "Budget":
        return replace(self, kept_back=seconds)

    def enough_with(self, more_seconds: float) -> float:
        """A round budget for what is spent and that much more."""
        needed = max(self.spent + more_seconds, 1.5 * self.seconds)
        step = 10 if needed < 120 else 60 if needed < 900 else 300
        return float(math.ceil(needed / step) * step)
