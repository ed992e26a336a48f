"""How a pack's time and memory grow with its size.

Each size is made and printed in a fresh process, on one core, with the default options and one seed. The time starts
once the search is loaded. Peak memory is that of the whole process, and is measured on Linux only.
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import frogmill
from benchmarks.report import Table, peak_mib


class Cost(NamedTuple):
    pages: int
    generating: float
    printing: float
    pdf_bytes: int
    peak_mib: str


def _cost(count: int) -> Cost:
    frogmill.turtles.compile_search()
    start = time.process_time()
    pack = frogmill.make_pack(count=count, seed=1, jobs=1)
    made = time.process_time()
    printed = frogmill.print_pack(pack)
    end = time.process_time()
    return Cost(printed.pages, made - start, end - made, len(printed.pdf), peak_mib())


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
            cost.peak_mib,
            f"{cost.pdf_bytes / 1e6:.1f}",
        ]
        for count, cost in costs.items()
    ]
    return [Table("Packs: time and memory against size", columns, rows)]
