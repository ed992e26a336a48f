"""How a pack's time and memory grow with its size.

Each size is made and printed in a fresh process, on one core, with the default options and one seed. The time starts
once the search is loaded. Peak memory is that of the whole process, and is measured on Linux only.

Typesetting is also given against a yardstick, a page of plain text that Typst sets between the batches of the pack, so
that the figure can be compared across machines and releases.
"""

import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import typst

import frogmill
from benchmarks.report import Table, peak_mib

_PLAIN_FONTS = typst.Fonts(include_system_fonts=False)


class Cost(NamedTuple):
    pages: int
    generating: float
    printing: float
    pdf_bytes: int
    peak_mib: str
    page_seconds: float
    yardstick_seconds: float


def _yardstick(number: int) -> float:
    """CPU seconds for a page of text. Each has a size of its own, so that nothing is remembered from the last."""
    start = time.process_time()
    source = f"#set text({8 + number / 10_000}pt)\n#for n in range(50) {{ par(lorem(n + 1)) }}"
    typst.compile(source.encode(), font_paths=_PLAIN_FONTS, pdf_tags=False)
    return time.process_time() - start


def _cost(count: int) -> Cost:
    frogmill.turtles.compile_search()
    start = time.process_time()
    pack = frogmill.make_pack(count=count, seed=1, jobs=1)
    made = time.process_time()
    starts: list[float] = []
    yardsticks: list[float] = []

    def between_batches(progress: frogmill.PackProgress) -> None:
        if progress.stage == "printing":
            starts.append(time.process_time())
            yardsticks.append(_yardstick(len(starts)))

    printed = frogmill.print_pack(pack, on_progress=between_batches)
    end = time.process_time() - sum(yardsticks)
    pace = (end - starts[0]) / printed.pages, statistics.median(yardsticks)
    return Cost(printed.pages, made - start, end - made, len(printed.pdf), peak_mib(), *pace)


def run(quick: bool) -> list[Table]:
    counts = (2, 20) if quick else (24, 100, 1000)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        costs = dict(zip(counts, pool.map(_cost, counts), strict=True))
    totals = {count: cost.generating + cost.printing for count, cost in costs.items()}
    base = counts[-2]
    columns = [
        "Puzzles",
        "Pages",
        "Generating, CPU s",
        "Printing, CPU s",
        f"Time against {base}",
        "Typesetting a page, CPU ms",
        "Against the yardstick",
        "Peak MiB",
        "PDF, MB",
    ]
    rows = [
        [
            f"{count:,}",
            str(cost.pages),
            f"{cost.generating:.1f}",
            f"{cost.printing:.1f}",
            f"{totals[count] / totals[base]:.1f}×",
            f"{cost.page_seconds * 1000:.0f}",
            f"{cost.page_seconds / cost.yardstick_seconds:.1f}×",
            cost.peak_mib,
            f"{cost.pdf_bytes / 1e6:.1f}",
        ]
        for count, cost in costs.items()
    ]
    return [Table("Packs: time and memory against size", columns, rows)]
