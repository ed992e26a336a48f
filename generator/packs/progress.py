"""Reporting and stopping a long piece of work."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from solver.budget import Budget
from solver.errors import BudgetError


@dataclass(frozen=True)
class PackProgress:
    """`stage` is `generating` or `checking`, which count puzzles, or `printing`, which counts pages."""

    stage: str
    done: int
    total: int


class Tracker:
    """Counts the work of one stage at a time, and raises `BudgetError` once it is asked to stop."""

    def __init__(
        self, on_progress: Callable[[PackProgress], object] | None = None, stop: threading.Event | None = None
    ) -> None:
        self.stop = stop
        self._on_progress = on_progress
        self._progress = PackProgress("", 0, 0)

    def begin(self, stage: str, total: int) -> None:
        self._progress = PackProgress(stage, 0, total)
        self.advance(0)

    def advance(self, done: int = 1) -> None:
        self.check()
        before = self._progress
        self._progress = PackProgress(before.stage, min(before.done + done, before.total), before.total)
        if self._on_progress:
            self._on_progress(self._progress)

    def stopped(self) -> bool:
        return self.stop is not None and self.stop.is_set()

    def check(self) -> None:
        if self.stopped():
            raise BudgetError("stopped before the pack was finished, so nothing was written")

    def budget(self, steps: int) -> Budget:
        """A limit in steps and never in seconds, so that every machine prints the same pack."""
        return Budget(seconds=None, steps=steps, stop=self.stop)
