import threading

import pytest

from frogmill import babbage, turtles
from solver import batches
from solver.batches import in_order
from solver.limits import Budget, Deadline, Halted, Limit


@pytest.fixture(params=[True, False], ids=["threads", "no threads"])
def has_threads(request, monkeypatch):
    monkeypatch.setattr(batches, "HAS_THREADS", request.param)
    if not request.param:
        monkeypatch.setattr(threading.Thread, "start", lambda self: pytest.fail("a thread was started"))


def stopped():
    stop = threading.Event()
    stop.set()
    return Budget(stop=stop)


def test_ending_a_deadline_ends_its_parts_and_not_the_other_way():
    whole = Deadline(Budget(seconds=100))
    first, second = whole.part(0.25), whole.part(steps=7)
    assert (round(first.seconds_left), second.budget.steps) == (25, 7)
    first.end(Limit.MEMORY)
    assert (first.limit, second.limit, whole.limit) == (Limit.MEMORY, None, None)
    whole.end()
    assert (first.limit, second.limit) == (Limit.MEMORY, Limit.STOPPED)
    with pytest.raises(Halted):
        second.check()


def test_a_part_of_no_time_is_no_time():
    assert Deadline(Budget(seconds=1e-9)).part().limit is Limit.TIME


def test_a_pause_counts_against_no_limit():
    whole = Deadline(Budget(seconds=100))
    with whole.part().paused():
        threading.Event().wait(0.2)
    with_pause = whole.elapsed
    threading.Event().wait(0.2)
    assert with_pause < 0.2 <= whole.elapsed


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_nothing_is_begun_once_stop_is_set(has_threads, jobs):
    assert list(turtles.solve_many([">.*"] * 5, budget=stopped(), jobs=jobs)) == []
    assert list(babbage.solve_many(["patrons = [60]"] * 5, budget=stopped())) == []


def test_a_batch_gives_the_same_with_or_without_threads(has_threads):
    long = "....###>/.#...#II/.#I#.II#/..#..#.#/.II#...I/...#.I##/..#I##.*/#II....#"
    assert [report.frog.cards for report in turtles.solve_many([">.*", long], jobs=2)] == [2, 23]
    assert turtles.solve(long, jobs=2).frog.cards == 23


def test_a_lone_item_gets_all_the_jobs_and_a_batch_one_each():
    assert list(in_order(lambda item, deadline, jobs: jobs, "a", Budget(), 3)) == [3]
    assert list(in_order(lambda item, deadline, jobs: jobs, "ab", Budget(), 3)) == [1, 1]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_streams_and_ends_when_stopped(has_threads, jobs):
    stop = threading.Event()

    def work(item, deadline, jobs):
        if item == 5:
            stop.set()
        return item

    results = list(in_order(work, range(10**12), Budget(stop=stop), jobs))
    assert results == list(range(len(results)))
    assert 4 <= len(results) < 1000


def test_leaving_a_batch_stops_the_work_under_way():
    def work(item, deadline, jobs):
        while item and not deadline.limit:
            threading.Event().wait(0.001)
        return item

    threads = threading.active_count()
    results = in_order(work, range(4), Budget(), 2)
    assert next(results) == 0
    results.close()
    assert threading.active_count() == threads


def test_a_slow_input_is_answered_as_it_comes():
    read = []

    def slowly():
        while True:
            read.append(len(read))
            yield read[-1]
            threading.Event().wait(0.02)

    assert next(in_order(lambda item, deadline, jobs: item, slowly(), Budget(), 2)) == 0
    assert len(read) < 100


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_is_raised_in_its_place(jobs):
    results = in_order(lambda item, deadline, jobs: 1 / item, [1, 2, 0, 4], Budget(), jobs)
    assert [next(results), next(results)] == [1, 0.5]
    with pytest.raises(ZeroDivisionError):
        next(results)
