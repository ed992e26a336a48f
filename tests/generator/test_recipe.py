import os
import threading
import time
from collections import Counter

import pytest

from generator.chance import Chance
from generator.recipe import MOST_PUZZLES, Recipe, make_batch
from solver.errors import BudgetError, InputError, LimitError
from solver.limits import Deadline


def numbers(limit, **options):
    """A recipe whose puzzles are the numbers below a limit. A third of its attempts fail."""
    return Recipe(label="numbers", build=lambda c: None if c.happens(1 / 3) else c.below(limit), key=int, **options)


def test_streams_are_the_same_in_every_version():
    chance = Chance(7, "label", 3)
    assert [chance.below(100) for _ in range(4)] == [87, 32, 92, 68]


def test_choices_cover_their_range_and_follow_weights():
    chance = Chance(1)
    assert {chance.between(2, 4) for _ in range(100)} == {2, 3, 4}
    drawn = Counter(chance.weighted({"never": 0, "rare": 1, "common": 9}) for _ in range(1000))
    assert drawn["never"] == 0 < drawn["rare"] < drawn["common"] / 5
    assert sorted(mixed := chance.shuffled(range(20))) == list(range(20)) != mixed


def test_a_longer_run_begins_with_a_shorter_one():
    short, long = (make_batch(numbers(1000), count, seed=5) for count in (10, 50))
    assert long[:10] == short != make_batch(numbers(1000), 10, seed=6)


def test_no_duplicates_and_nothing_excluded():
    assert sorted(make_batch(numbers(20), 15, seed=1, exclude=range(5))) == list(range(5, 20))


def test_a_seed_goes_on_past_all_the_puzzles_that_it_gave_before():
    recipe = numbers(10**9, patience=20)
    run = make_batch(recipe, 300, seed=1)
    assert make_batch(recipe, 5, seed=1, exclude=run[:295]) == run[295:]


def test_answers_repeat_only_when_they_must():
    run = make_batch(numbers(1000, answer=lambda n: n % 10), 25, seed=1)
    assert [len({n % 10 for n in run[start : start + 10]}) for start in (0, 10, 20)] == [10, 10, 5]


def test_a_request_that_cannot_be_met_says_how_far_it_got():
    with pytest.raises(BudgetError, match="only 12 distinct puzzles of the 1000"):
        make_batch(numbers(12, answer=lambda n: n % 2), 1000, seed=1)
    with pytest.raises(BudgetError, match="found no puzzle"):
        make_batch(numbers(3), 1, seed=1, exclude=range(3))


def test_progress_and_stop():
    stop, seen = threading.Event(), []

    def watch(puzzle):
        seen.append(puzzle)
        if len(seen) == 3:
            stop.set()

    with pytest.raises(BudgetError, match="stopped after 3 of 9"):
        make_batch(numbers(1000), 9, seed=1, on_puzzle=watch, deadline=Deadline.until(stop))
    assert seen == make_batch(numbers(1000), 3, seed=1)


@pytest.mark.parametrize(
    ("count", "jobs", "error"), [(0, 1, InputError), (MOST_PUZZLES + 1, 1, LimitError), (1, 0, InputError)]
)
def test_bad_requests(count, jobs, error):
    with pytest.raises(error):
        make_batch(numbers(10), count, seed=1, jobs=jobs)


def test_processes_make_the_same_puzzles(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr("generator.recipe._ALONE_SECONDS", 0)
    parent = os.getpid()

    def made(jobs):
        def build(chance):
            time.sleep(0.05 if jobs > 1 and os.getpid() == parent else 0)  # so that a worker has time to start
            return chance.below(500), os.getpid()

        return dict(make_batch(Recipe(label="where", build=build, key=lambda found: found[0]), 300, seed=3, jobs=jobs))

    alone, shared = made(1), made(2)
    assert list(alone) == list(shared)
    assert set(alone.values()) == {os.getpid()} < set(shared.values())
