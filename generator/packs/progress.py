"""Reporting and stopping a long piece of work."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from solver.limits import Deadline


@dataclass(frozen=True)
class PackProgress:
    """`stage` is `generating` or `checking`, which count puzzles, or `printing`, which counts pages."""

    stage: str
    done: int
    total: int


class Tracker:
    def __init__(
        self, on_progress: Callable[[PackProgress], object] | None = None, stop: threading.Event | None = None
    ) -> None:
        self.deadline = Deadline.until(stop)
        self._on_progress = on_progress
        self._progress = PackProgress("", 0, 0)

    def begin(self, stage: str, total: int) -> None:
        self._progress = PackProgress(stage, 0, total)
        self.advance(0)

    def advance(self, done: int = 1) -> None:
        self.deadline.check("stopped.pack")
        before = self._progress
        self._progress = PackProgress(before.stage, min(before.done + done, before.total), before.total)
        if self._on_progress:
            self._on_progress(self._progress)
