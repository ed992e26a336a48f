import pickle
import threading

import pytest

from frogmill import BudgetError, InputError, turtles
from generator.chance import Chance
from generator.turtles import wishes
from generator.turtles.boards import attempt
from generator.turtles.proof import Facts
from generator.turtles.request import make_request
from solver.turtles.geometry.symmetry import EVERY_IMAGE, canonical
from solver.turtles.rules.settings import EVERY_TABLE
from solver.turtles.search.optima import optimal_programs


@pytest.mark.parametrize("grade", turtles.GRADES)
def test_every_puzzle_keeps_its_promise(grade, keeps_promise):
    puzzles = turtles.generate(grade, 6, seed=11, jobs=1)
    for puzzle in puzzles:
        keeps_promise(puzzle.board, grade, puzzle.answer.program)
        regraded = turtles.grade_board(puzzle.id)
        assert (regraded.grade, regraded.par, regraded.caveats) == (grade, puzzle.par, ())
        assert regraded.difficulty == puzzle.difficulty
    assert len({canonical(puzzle.board) for puzzle in puzzles}) == 6
    assert len({puzzle.answer.program for puzzle in puzzles}) == 6
    assert [puzzle.difficulty for puzzle in puzzles] == sorted(puzzle.difficulty for puzzle in puzzles)


def test_a_seed_repeats_and_no_seed_does_not():
    assert turtles.generate(3, 3, seed=4) == turtles.generate(3, 3, seed=4) != turtles.generate(3, 3, seed=5)
    assert turtles.generate(3, 3) != turtles.generate(3, 3)


@pytest.mark.parametrize("grade", turtles.GRADES)
def test_a_worker_process_would_make_the_same_puzzles(grade):
    request = make_request(grade)
    copy = pickle.loads(pickle.dumps(request))
    index, here = next((index, puzzle) for index in range(100) if (puzzle := attempt(request, Chance(index))))
    assert pickle.loads(pickle.dumps(attempt(copy, Chance(index)))) == here


def test_excluded_boards_stay_out_however_they_are_turned():
    first = turtles.generate(2, 3, seed=1)
    exclude = [first[0], EVERY_IMAGE[3].board(first[1].board), turtles.board_id(EVERY_IMAGE[6].board(first[2].board))]
    second = turtles.generate(2, 3, seed=1, exclude=exclude)
    assert not {canonical(puzzle.board) for puzzle in first} & {canonical(puzzle.board) for puzzle in second}


def test_harder_crate_boards_have_a_trap():
    assert all(puzzle.features.traps for puzzle in turtles.generate(4, 2, seed=2, par=range(15, 21), jobs=1))


@pytest.mark.parametrize(
    ("grade", "wanted"),
    [
        (2, [wishes.turns_twice, wishes.chooses_its_ice]),
        (5, [wishes.mixes_its_cards, wishes.runs_to_its_end]),
        (6, [wishes.mixes_its_cards, wishes.runs_to_its_end, wishes.has_trap]),
    ],
)
def test_most_boards_are_not_of_the_commonest_sort(grade, wanted):
    puzzles = turtles.generate(grade, 16, seed=3, jobs=1)
    for wish in wanted:
        assert sum(wish(Facts(puzzle.board), puzzle.answer) for puzzle in puzzles) >= 6, wish


def test_par_and_saving():
    assert {puzzle.par for puzzle in turtles.generate(3, 4, seed=1, par=12)} == {12}
    assert all(
        puzzle.par <= 10 and puzzle.saving >= 8 for puzzle in turtles.generate(5, 3, seed=1, par=range(11), saving=8)
    )


@pytest.mark.parametrize(
    ("grade", "size"), [(1, (2, 3)), (2, (3, 3)), (3, (4, 4)), (4, (4, 5)), (5, (8, 3)), (6, (6, 6))]
)
def test_smaller_boards(grade, size, keeps_promise):
    for puzzle in turtles.generate(grade, 2, seed=1, size=size):
        assert (puzzle.board.width, puzzle.board.height) == size
        keeps_promise(puzzle.board, grade, puzzle.answer.program)


@pytest.mark.parametrize(
    ("grade", "tiles"), [(2, ["stone", "ice"]), (3, ["stone"]), (4, ["crate"]), (5, []), (5, ["ice"])]
)
def test_only_certain_tiles(grade, tiles, keeps_promise):
    for puzzle in turtles.generate(grade, 2, seed=1, tiles=tiles):
        assert {tile.name.lower() for tile, count in puzzle.board.tiles_needed().items() if count} == set(tiles)
        keeps_promise(puzzle.board, grade, puzzle.answer.program)


@pytest.mark.parametrize("grade", [2, 4, 5])
def test_a_unique_answer_is_unique_at_every_table(grade):
    for puzzle in turtles.generate(grade, 2, seed=1, unique=True):
        assert [optimal_programs(puzzle.board, rules, frog=grade > 4).count for rules in EVERY_TABLE] == [1] * 4


def test_a_small_board_runs_out():
    # Two by two, up to symmetry: the jewel beside the turtle with 3 headings that need a turn, or opposite with 2.
    with pytest.raises(BudgetError, match="only 5 distinct grade-1 boards of the 1000"):
        turtles.generate(1, 1000, seed=1, size=2, jobs=1)


def test_progress_can_stop_a_run():
    stop = threading.Event()
    with pytest.raises(BudgetError, match="stopped after 1 of 50"):
        turtles.generate(6, 50, seed=1, on_progress=lambda _: stop.set(), stop=stop)


@pytest.mark.parametrize(
    ("grade", "options", "cause"),
    [
        (7, {}, "grades are from 1 to 6"),
        (1, {"par": 20}, "par of 2 to 8, not 20; try grade 4"),
        (3, {"par": range(14, 10)}, "lower to the higher"),
        (3, {"saving": 4}, "has no frog"),
        (5, {"saving": 20}, "saves at most 19"),
        (2, {"size": 9}, "sides are from 2 to 8"),
        (2, {"size": (4, 1)}, "not 4 by 1"),
        (6, {"tiles": ["stone"]}, "needs ice and crate"),
        (5, {"tiles": ["lava"]}, "not 'lava'"),
        (1, {"count": 0}, "at least 1"),
    ],
)
def test_contradictory_requests_are_refused(grade, options, cause):
    with pytest.raises(InputError, match=cause):
        turtles.generate(grade, **options)
