"""The generator's promises, checked by listing chains with the referee alone."""

import itertools
import threading

import pytest

from frogmill import babbage
from generator.babbage.grades import GRADES, grade_numbered
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.referee import next_lines, replay
from solver.errors import BudgetError, InputError

EASY_SUMS = {"add_only": True, "largest": 20}


def full_chains(round, chain=None):
    """Every chain that completes all the cards."""
    chain = chain or Chain(round.start)
    left = len(round.cards) - chain.cards
    if not left:
        yield chain
    elif left <= round.allowed_lines - len(chain.lines):
        for line in next_lines(round, chain):
            yield from full_chains(round, chain.then(line))


def always_takes_nearest(round, chain, distance):
    """Whether each card in turn is as near as any that are left, whatever the route to it."""
    here, waiting = round.start, set(round.cards)
    for line in (line for line in chain.lines if line.completes):
        if distance(here, line.completes.number) > min(distance(here, card.number) for card in waiting):
            return False
        here, waiting = line.result, waiting - {line.completes}
    return True


@pytest.mark.parametrize(
    ("number", "options"),
    [
        *itertools.product(GRADES, [{}, EASY_SUMS, {"tier": "support"}]),
        *itertools.product((1, 4), [{"tier": "stretch"}]),
        (4, {"exact_division": True, "largest": 50}),
    ],
    ids=str,
)
def test_a_puzzle_keeps_its_grades_promise(number, options):
    grade, (puzzle,) = grade_numbered(number, options.get("tier")), babbage.generate(number, seed=3, **options)
    round, chains = puzzle.round, list(full_chains(puzzle.round))
    assert puzzle.grade == number
    assert replay(round, puzzle.answer).rank() == max(chain.rank() for chain in chains)
    assert (puzzle.answer.cards, len(puzzle.answer.lines)) in grade.shapes
    assert set(round.grid.columns) - {"A", "B"} == set(grade.columns)
    for chain in chains:
        assert {line.tile[0] for line in chain.lines} >= set(grade.columns)
        assert any(line.near or line.sigma for line in chain.lines) == grade.ability
    if grade.planning:
        best = [chain for chain in chains if chain.rank() == puzzle.answer.rank()]
        assert len({tuple((line.tile, line.result) for line in chain.lines) for chain in best}) == 1
        limits = {"largest": round.largest, "exact_division": round.exact_division}
        stops = {round.start, *(line.result for chain in chains for line in chain.lines if line.completes)}
        maps = {stop: babbage.reach_map(round.grid, stop, **limits).distances for stop in stops}
        for distance in (lambda a, b: maps[a][b] or 99, lambda a, b: abs(a - b)):
            assert not any(always_takes_nearest(round, chain, distance) for chain in chains)


@pytest.mark.parametrize("number", GRADES)
def test_arithmetic_limits_hold_down_to_the_smallest_range(number):
    largest = GRADES[number].least_range
    (puzzle,) = babbage.generate(number, seed=1, add_only=True, largest=largest)
    assert (puzzle.grade, puzzle.round.largest) == (number, largest)
    tiles = [tile for _, tile in puzzle.round.grid.items()]
    assert set(puzzle.round.grid.columns) >= {"A", *GRADES[number].columns}
    assert all(tile.kind in ("+-", "+", "-") and tile.operand <= largest for tile in tiles)
    with pytest.raises(InputError, match=f"grade {number} needs {largest} or more"):
        babbage.generate(number, largest=largest - 1)


def test_the_first_grades_use_the_printed_tiles_and_no_remainders():
    for puzzle in babbage.generate(1, 20, seed=1) + babbage.generate(2, 20, seed=1):
        assert puzzle.round.grid == babbage.PRINTED_GRID
        numbers = [puzzle.round.start, *(line.result for line in puzzle.answer.lines)]
        steps = zip(puzzle.answer.lines, itertools.pairwise(numbers), strict=True)
        assert all(before == 2 * after for line, (before, after) in steps if line.move.operation == "/")


@pytest.mark.parametrize(("number", "options"), list(zip(GRADES, itertools.cycle([{}, EASY_SUMS]))), ids=str)
def test_just_one_choice_fills_the_blank(number, options):
    (puzzle,) = babbage.generate(number, seed=2, missing_tile=True, **options)
    missing = puzzle.missing
    assert (puzzle.grade, len(missing.choices), puzzle.round.grid[missing.slot]) == (number, 4, None)
    assert [tile for tile in missing.choices if any(full_chains(missing.filled(tile)))] == [puzzle.tile]
    assert replay(missing.filled(puzzle.tile), puzzle.answer).cards == len(puzzle.round.cards)
    assert babbage.read_puzzle(puzzle.id) == babbage.read_puzzle(puzzle.to_text()) == puzzle


def test_a_seed_gives_the_same_puzzles_on_every_machine():
    assert [babbage.generate(number, seed=7)[0].id for number in (1, 3, 6)] == [
        "N-S8TN-0",
        "N-DCQB-TBZ4-8QBK-SR5",
        "N-8GN1-GYHE-0DNW-9A45-YH38-0JMB-RESE-MCWM-2",
    ]


def test_other_processes_make_the_same_puzzles(monkeypatch):
    alone = babbage.generate(4, 6, seed=5, jobs=1)
    monkeypatch.setattr("generator.recipe._ALONE_SECONDS", 0)
    assert babbage.generate(4, 6, seed=5, jobs=2) == alone


def test_no_seed_gives_fresh_puzzles():
    assert babbage.generate(2, 5) != babbage.generate(2, 5)


def test_a_run_is_varied_and_easiest_first():
    found = []
    puzzles = babbage.generate(2, 60, seed=1, on_progress=found.append)
    assert len({(puzzle.round.start, puzzle.round.patrons) for puzzle in puzzles}) == 60
    assert len({tuple(line.move for line in puzzle.answer.lines) for puzzle in puzzles}) == 60
    assert puzzles == sorted(found, key=lambda puzzle: puzzle.difficulty)
    assert puzzles[0].difficulty < puzzles[-1].difficulty


def test_earlier_puzzles_can_be_excluded_in_any_form():
    first = babbage.generate(3, 3, seed=1)
    again = babbage.generate(3, 3, seed=1, exclude=[first[0], first[1].round, first[2].id])
    assert not set(first) & set(again)


def test_a_run_that_cannot_be_met_says_why():
    with pytest.raises(BudgetError, match=r"found only \d+ distinct puzzles of the 1000 .* allow larger numbers"):
        babbage.generate(1, 1000, seed=1, add_only=True, largest=10)


def test_a_run_can_be_stopped():
    stop = threading.Event()
    with pytest.raises(BudgetError, match="stopped after 1 of"):
        babbage.generate(2, 100, stop=stop, on_progress=lambda _: stop.set())


@pytest.mark.parametrize("asked", [{"grade": 0}, {"grade": 7}, {"grade": "2"}, {"grade": 1, "largest": 100}], ids=str)
def test_bad_requests_are_refused(asked):
    with pytest.raises(InputError, match=list(asked)[-1]):
        babbage.generate(**asked)
