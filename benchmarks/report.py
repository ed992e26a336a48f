"""What a benchmark returns. Each benchmark is a module with `run(quick: bool) -> list[Table]`."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Table:
    """Rows of figures. `ratios` are the speed-ups to plot as bars, and `curves` the (x, y) points to plot as lines."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    ratios: dict[str, float] = field(default_factory=dict)
    curves: dict[str, list[tuple[float, float]]] = field(default_factory=dict)


def peak_mib(process: int | str = "self") -> str:
    """A process's peak resident memory, on Linux. getrusage would carry over the parent's peak."""
    status = Path(f"/proc/{process}/status")
    return f"{int(status.read_text().partition('VmHWM:')[2].split()[0]) / 1024:.0f}" if status.exists() else "-"


def timed(work: Callable[[], _Result], repeats: int = 1) -> tuple[_Result, float]:
    """The result of the work, and the least wall-clock seconds that it took."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return result, min(times)
