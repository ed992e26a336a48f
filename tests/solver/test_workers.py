import itertools
import os
import pickle
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from frogmill import turtles
from solver import workers
from solver.batches import in_order
from solver.errors import InputError
from solver.limits import Budget

HERE = os.getpid()
BUSY_FOR_EVER = """
import itertools, os, time
from solver.limits import Deadline
from solver.workers import Lanes

def work(item, deadline, parent=os.getpid()):
    if os.getpid() != parent:
        print("working", flush=True)
        time.sleep(120)
    time.sleep(0.01)

os.cpu_count = lambda: 2
list(Lanes(work, Deadline.until(None), lambda: bool, searches=False).results(itertools.count(), 2))
"""


@pytest.fixture
def started(monkeypatch):
    """The workers that have been started, on two cores where a passing delay is not taken for slow work."""
    processes = []

    def start(*arguments, **options):
        processes.append(subprocess.Popen(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "_SLOW_SECONDS", 0.1)
    monkeypatch.setattr(workers, "Popen", start)
    return processes


def endless(elsewhere, budget=Budget()):  # noqa: B008
    """Each number with the process that did it. A worker calls `elsewhere` first."""
    parent = HERE

    def work(item, deadline, jobs):
        elsewhere(item, deadline) if os.getpid() != parent else time.sleep(0.002)
        return item, os.getpid()

    return in_order(work, itertools.count(), budget, 2, lambda: bool)


def test_a_long_batch_is_shared_in_order_and_a_stop_ends_its_workers(started):
    stop, results = threading.Event(), []
    for item, process in endless(lambda *_: None, Budget(stop=stop)):
        results.append(item)
        if process != HERE:
            stop.set()
    assert results == list(range(len(results)))
    assert [worker.returncode is None for worker in started] == [False]


def test_a_worker_gives_back_a_slow_item(started, tmp_path):
    def dawdle(item, deadline):
        (tmp_path / str(item)).touch()
        while not deadline.limit:
            time.sleep(0.01)

    for item, process in endless(dawdle):
        assert process == HERE
        if (tmp_path / str(item)).exists():
            break


@pytest.mark.parametrize("failure", [lambda *_: os._exit(9), lambda *_: 1 / 0], ids=["dies", "raises"])
def test_a_worker_that_fails_loses_nothing(started, failure, capfd):
    results = endless(failure)
    before = list(itertools.takewhile(lambda _: not started or started[0].returncode is None, results))
    after = list(itertools.islice(results, 200))
    results.close()
    assert before + after == [(item, HERE) for item in range(len(before) + 201) if item != len(before)]
    assert capfd.readouterr().err == ""


def test_reports_and_errors_come_whole_from_a_worker(started, monkeypatch):
    boards = [">.I.*/..C..", "no board", "1>1*./2>.2*", ">#*"]
    received, receive = [], workers.Lanes._receive

    def note(self, results, chunk):
        received.extend(index for index, _ in chunk[: len(results)])
        receive(self, results, chunk)

    def gist(found):
        if isinstance(found, InputError):
            return str(found)
        reports = found.reports.values() if isinstance(found, turtles.TableReport) else [found]
        return [(each.board, each.status, each.plain, each.frog, each.playable.frog, each.optima) for each in reports]

    monkeypatch.setattr(workers.Lanes, "_receive", note)
    expected = [gist(found) for found in turtles.solve_many(boards, playable=True, optima=2, jobs=1)]
    for index, found in enumerate(turtles.solve_many(itertools.cycle(boards), playable=True, optima=2, jobs=2)):
        assert gist(found) == expected[index % 4]
        if len(received) > 8 and index > received[8]:
            break


def test_a_small_batch_starts_no_worker(started, monkeypatch):
    monkeypatch.setattr(workers, "_SLOW_SECONDS", 0.01)
    assert len(list(turtles.solve_many([">.*"] * 3, jobs=2))) == 3
    assert not started


def test_progress_is_heard_for_every_board(started, monkeypatch):
    monkeypatch.setattr(workers, "_START_SECONDS", -1)
    monkeypatch.setattr(workers, "_SECONDS_A_WORKER", 0)
    heard = []
    list(turtles.solve_many([">.*"] * 300, optima=0, jobs=2, on_progress=heard.append))
    assert len(heard) == 300
    assert not started


def test_a_lightened_report_is_equal_and_plays_its_runs_again():
    report = turtles.solve(">.I../..C../#...*", playable=True)
    light = pickle.loads(pickle.dumps(report.lightened()))
    assert light.to_json() == report.to_json()
    assert "run" not in vars(light.frog) | vars(light.playable.plain)
    assert light == report


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_worker_outlives_its_parent(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BUSY_FOR_EVER], cwd=Path(__file__).parents[2], **pipes) as parent:
        assert b"working" in parent.stderr.readline()
        getattr(parent, ending)()
        parent.communicate(timeout=60)  # the pipes stay open while any worker lives
