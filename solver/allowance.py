"""One budget spread over several searches."""

import time
from dataclasses import replace

from solver.budget import Budget

_MOMENT = 0.001  # a budget must have some time, and this much ends a search at once


class Allowance:
    """The time limit covers all the searches together, while the steps and the memory are for each."""

    def __init__(self, budget: Budget, used_seconds: float = 0.0) -> None:
        self._budget = budget
        self._began = time.monotonic() - used_seconds

    def left(self, share: float = 1.0) -> Budget:
        """The budget for the next search, with this share of the time that is left."""
        if self._budget.seconds is None:
            return self._budget
        return replace(self._budget, seconds=max(share * (self._budget.seconds - self._elapsed()), _MOMENT))

    @property
    def spent(self) -> bool:
        seconds = self._budget.seconds
        return self._budget.stopped or (seconds is not None and self._elapsed() >= seconds)

    def _elapsed(self) -> float:
        return time.monotonic() - self._began
