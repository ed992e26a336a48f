"""Numbered attempts, spread over the cores when the run is long enough to pay for starting processes."""

import contextlib
import functools
import itertools
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING, TypeVar

from solver.batches import job_count
from solver.turtles.search.kernels.toolchain import loader

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_Result = TypeVar("_Result")
_WORTH_SHARING_SECONDS = 3.0  # each new process spends about a second on imports
_SAMPLE_SECONDS = 0.3
_CHUNK_SECONDS = 0.1


def results_in_order(
    attempt: Callable[[int], _Result], jobs: int | None, share_done: Callable[[], float]
) -> Generator[_Result, None, None]:
    """`attempt(0)`, `attempt(1)` and so on, until closed. The clock decides only where each one runs."""
    jobs = job_count(jobs)
    yield attempt(0)  # not timed, since it may load or compile a search
    began = time.perf_counter()
    for index in itertools.count(1):
        yield attempt(index)
        spent, done = time.perf_counter() - began, share_done()
        left = spent * (1 - done) / done if done else spent
        if jobs != 1 and spent > _SAMPLE_SECONDS and left > _WORTH_SHARING_SECONDS:
            yield from _in_processes(attempt, jobs, index + 1, max(1, int(_CHUNK_SECONDS * index / spent)))


@functools.cache
def _lifeline() -> "tuple[Connection, Connection]":
    """A pipe that is never written to. Only this process holds the second end, which closes however it dies."""
    from multiprocessing import Pipe

    return Pipe(duplex=False)


def _follow_parent(lifeline: "Connection", kernels: bytes | None) -> None:
    """A worker leaves Ctrl-C to its parent, and ends as soon as the parent has.

    It takes the parent's compiled search, which a cache that cannot be written would lack.
    """

    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
    if kernels:
        loader.link(kernels)


def _run_chunk(attempt: Callable[[int], _Result], indexes: range) -> list[_Result]:
    return [attempt(index) for index in indexes]


def _in_processes(attempt: Callable[[int], _Result], jobs: int, first: int, size: int) -> Iterator[_Result]:
    """Processes, not threads: builders spend most of their time in Python."""
    from joblib import Parallel, cpu_count, delayed

    workers = min(jobs, cpu_count())
    if workers == 1:
        yield from map(attempt, itertools.count(first))
    enough = threading.Event()
    starts = itertools.takewhile(lambda _: not enough.is_set(), itertools.count(first, size))
    inherited = _lifeline()[0], loader.linked()
    pool = Parallel(workers, return_as="generator", batch_size=1, initializer=_follow_parent, initargs=inherited)
    chunks = pool(delayed(_run_chunk)(attempt, range(start, start + size)) for start in starts)
    try:
        for chunk in chunks:
            yield from chunk
    finally:
        # Letting the last chunks finish keeps the processes alive for the next run.
        enough.set()
        for _ in chunks:
            pass
