"""Work spread over the cores: on threads where it is mostly machine code, and in processes where it is mostly Python.

Each core has a *lane*, a thread that takes the items in turn. The first lane works here. The others join it while the
items are slow. Quick ones would only fight for the interpreter, so once those have gone on long enough, each of the
other lanes starts a *worker* process and sends it chunks. Whatever a worker leaves undone is done here, so one that
fails or cannot be started loses nothing. The clock decides only where an item is done.
"""

import contextlib
import gc
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO, Any, Generic, TypeVar

from solver.limits import Deadline

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
Handover = Callable[[], Callable[[], object]]  # called as a worker starts, it gives what the worker must do first
_TICK_SECONDS = 0.01  # waking the caller for each quick item would cost more than polling does
_SLOW_SECONDS = 0.01
_CHUNK_SECONDS = 0.05
_PATIENCE_SECONDS = 0.25  # for a chunk
_SECONDS_A_WORKER = 0.03  # of work done, for each worker that is started
_START_SECONDS = 0.15  # about what a worker takes to start, so less work than this is not worth one
_LARGEST_CHUNK = 100
_AHEAD_PER_LANE = 400  # enough that one slow item does not leave the other cores idle


class Lanes(Generic[_Item, _Result]):
    """Does `work(item, whole)` for each item, and begins none once `whole` has ended.

    With no `handover` there are no workers. Work that `searches` watches its deadline, and is mostly machine code when
    slow. A worker gives up on such an item after a moment, so every long search is here, under one memory limit.
    """

    def __init__(
        self, work: Callable[[_Item, Deadline], _Result], whole: Deadline, handover: Handover | None, *, searches: bool
    ) -> None:
        self._work, self._whole, self._handover, self._searches = work, whole, handover, searches
        self._waiting: deque[tuple[int, _Item]] = deque()
        self._done: dict[int, _Result | _Failure] = {}
        self._lanes: list[threading.Thread] = []
        self._workers: list[Popen[bytes]] = []
        self._spent = self._pace = 0.0  # the seconds of work done, and of late for an item
        self._first_began = time.perf_counter()  # the first lane's item

    def results(self, items: Iterable[_Item], jobs: int, ahead: int = 0) -> Generator[_Result, None, None]:
        """In order. This thread only reads the items and waits, so it hears Ctrl-C. Leaving early ends `whole`.

        No item is read while more than `ahead` results are owed, so items may be made from earlier results.
        """
        read = given = 0
        ahead = ahead or _AHEAD_PER_LANE * jobs
        try:
            for seat in range(jobs):
                (lane := threading.Thread(target=self._run, args=[seat], daemon=True)).start()
                self._lanes.append(lane)
            for read, item in enumerate(takewhile(lambda _: not self._whole.limit, items), 1):
                self._waiting.append((read - 1, item))
                while (given in self._done or read - given > ahead) and self._arrives(given):
                    yield self._take_result(given)
                    given += 1
            yield from map(self._take_result, takewhile(self._arrives, range(given, read)))
        finally:
            self._whole.end()
            for worker in self._workers:
                worker.kill()
            for lane in self._lanes:
                lane.join()

    def _arrives(self, index: int) -> bool:
        while index not in self._done and any(lane.is_alive() for lane in self._lanes):
            if self._whole.limit and not self._searches:  # a worker would not hear of it until its chunk was done
                break
            time.sleep(_TICK_SECONDS)
        return index in self._done

    def _take_result(self, index: int) -> _Result:
        if isinstance(result := self._done.pop(index), _Failure):
            raise result.error
        return result

    def _take(self, most: int) -> list[tuple[int, _Item]]:
        taken: list[tuple[int, _Item]] = []
        with contextlib.suppress(IndexError):
            while len(taken) < most:
                taken.append(self._waiting.popleft())
        return taken

    def _note(self, seconds: float) -> None:
        self._spent += min(seconds, _SLOW_SECONDS)  # one long item, such as a first load, is no long run
        self._pace += (seconds - self._pace) / 16

    @property
    def _is_slow(self) -> bool:
        return self._searches and self._pace > _SLOW_SECONDS

    def _run(self, seat: int) -> None:
        handover = self._handover if 0 < seat < (os.cpu_count() or 1) else None
        while not self._whole.limit:
            is_long = self._spent > seat * _SECONDS_A_WORKER and len(self._waiting) * self._pace > _START_SECONDS
            if handover and is_long and not self._is_slow:
                with contextlib.suppress(Exception):
                    self._run_with_worker(handover)
                handover = None
            held_up = self._searches and time.perf_counter() - self._first_began > _SLOW_SECONDS
            self._work_here(seat == 0 or self._is_slow or held_up, first=seat == 0)

    def _work_here(self, wanted: bool, first: bool = False) -> None:
        """Do one item, or else wait a little."""
        taken, began = self._take(1 if wanted and not self._whole.limit else 0), time.perf_counter()
        if first:
            self._first_began = began
        if not taken:
            return time.sleep(_TICK_SECONDS)
        ((index, item),) = taken
        try:
            self._done[index] = self._work(item, self._whole)
        except BaseException as error:  # raised in its place, on the caller's thread
            self._done[index] = _Failure(error)
        return self._note(time.perf_counter() - began)

    def _run_with_worker(self, handover: Handover) -> None:
        """Two chunks are kept in the worker's hands, so that it never waits for this thread."""
        import cloudpickle

        start = handover(), self._work, _PATIENCE_SECONDS if self._searches else None
        command = [sys.executable, "-P", "-m", __name__]
        sent: deque[list[tuple[int, _Item]]] = deque()
        with Popen(command, stdin=PIPE, stdout=PIPE, env=child_environment(), start_new_session=True) as worker:
            assert worker.stdin and worker.stdout
            self._workers.append(worker)
            try:
                _send(worker.stdin, start, cloudpickle.dumps)
                pickle.load(worker.stdout)  # no item waits on a worker that is still starting
                while sent or not self._whole.limit:
                    size = min(int(_CHUNK_SECONDS / self._pace) + 1, _LARGEST_CHUNK)
                    if len(sent) < 2 and not (self._is_slow or self._whole.limit) and (chunk := self._take(size)):
                        sent.append(chunk)
                        _send(worker.stdin, [item for _, item in chunk])
                    elif sent:
                        self._receive(pickle.load(worker.stdout), sent.popleft())
                    else:
                        self._work_here(self._is_slow)
            finally:
                worker.kill()
                self._waiting.extendleft(entry for chunk in reversed(sent) for entry in reversed(chunk))

    def _receive(self, results: list[tuple[_Result, float]], chunk: list[tuple[int, _Item]]) -> None:
        for (index, _), (result, seconds) in zip(chunk, results, strict=False):
            self._done[index] = result
            self._note(seconds)
        if undone := chunk[len(results) :]:
            self._pace = _PATIENCE_SECONDS
            self._waiting.extendleft(reversed(undone))


class _Failure:
    def __init__(self, error: BaseException) -> None:
        self.error = error


def child_environment() -> dict[str, str]:
    """For a Python that finds the modules that this one does."""
    folders = [Path(__file__).parents[1], *filter(None, sys.path)]
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}


def _send(pipe: IO[bytes], message: object, dumps: Callable[[Any], bytes] = pickle.dumps) -> None:
    pipe.write(dumps(message))
    pipe.flush()


def _serve() -> None:
    """A worker leaves Ctrl-C and every error to its parent. It ends when its input does, however the parent died."""

    def listen() -> None:
        with contextlib.suppress(Exception):
            while True:
                inbox.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    def timed_results(chunk: list[object], whole: Deadline) -> Iterator[tuple[object, float]]:
        for item in chunk:
            began, result = time.perf_counter(), work(item, whole)
            if whole.limit:
                return
            yield result, time.perf_counter() - began

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    inbox, outbox = queue.SimpleQueue[Any](), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the work prints stays out of the pipe
    threading.Thread(target=listen, daemon=True).start()
    prepare, work, patience = inbox.get()
    prepare()
    gc.freeze()  # the modules need not be searched for garbage after every few chunks
    _send(outbox, None)
    while True:
        chunk, whole = inbox.get(), Deadline.until(None)
        (timer := threading.Timer(patience, whole.end)).start()
        _send(outbox, list(timed_results(chunk, whole)))
        timer.cancel()


if __name__ == "__main__":
    try:
        _serve()
    finally:
        os._exit(1)
