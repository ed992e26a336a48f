import threading

import pytest
from hypothesis import given, settings, strategies as st

from frogmill import Budget, BudgetError, ImpossibleError, turtles
from generator.chance import Chance
from generator.turtles.builders.scatter import random_board
from generator.turtles.difficulty import cards_without_waste, traps
from generator.turtles.grades import grade_numbered
from generator.turtles.proof import prove
from generator.turtles.request import make_request
from solver.limits import NEVER
from solver.turtles.rules.board import Board, Heading, Pose
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import BOOKLET, EVERY_TABLE
from solver.turtles.search.solver import solve

RULEBOOK = "......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#....."
WAREHOUSE = "#...#./>C...#/####.#/..*..#"


@pytest.mark.parametrize(
    ("board", "grade", "par"),
    [
        ("..*/.../^..", 1, 5),
        ("#.*/#../>..", 1, 5),
        (">.I.*", 2, 5),
        (">#*/.#./...", 3, 9),
        (WAREHOUSE, 4, 16),
        (RULEBOOK, 5, 9),
    ],
)
def test_boards_that_keep_a_promise(board, grade, par):
    puzzle = turtles.grade_board(board)
    assert (puzzle.grade, puzzle.par, puzzle.caveats) == (grade, par, ())
    assert puzzle.rules == turtles.Rules()


@pytest.mark.parametrize(
    ("board", "grade", "caveat"),
    [
        (">*", 1, "par of 1 is outside the usual 2 to 8"),
        (">C./#*#", 4, "par of 3 is outside"),
        ("#.*/#../^..", 1, "it has tiles in the way"),
        ("......../......../......../...#*#../...#C#../...#.#../...#.#../>.......", 3, "adds fewer than 4 cards"),
        (">.I.*###/########/########/########", 2, "more tiles than the box"),
    ],
)
def test_other_boards_get_the_nearest_grade_and_the_reason(board, grade, caveat):
    puzzle = turtles.grade_board(board)
    assert puzzle.grade == grade
    assert caveat in " ".join(puzzle.caveats)


def test_a_par_that_bumping_beats_is_no_promise():
    board = turtles.load_board("racetrack")
    puzzle = turtles.grade_board(board)
    assert solve(board).frog.cards < puzzle.par
    assert "can do it with bumps" in puzzle.caveats[-1]
    assert (puzzle.rules.bump, puzzle.answer.bumps) == ("bug", 0)
    assert prove(board, turtles.GRADES[5]) is None


def test_par_is_the_booklets_where_a_short_laser_needs_more():
    puzzle = turtles.grade_board("I#<..#.I/.#.I##I#/..II.##*/I.I.IC.I/.#I...../.#I.C.##/....#.../.....#.#")
    assert (puzzle.par, puzzle.rules, puzzle.answer.proved) == (12, BOOKLET, True)
    assert "it takes 13 cards with a short laser and one player's deck" in puzzle.caveats


def test_an_unsolvable_board_has_no_grade():
    with pytest.raises(ImpossibleError):
        turtles.grade_board(">#*")


def test_a_limit_leaves_a_board_ungraded():
    corridors = ">IIIIIII/#######I/IIIIIIII/I#######/IIIIIIII/#######I/*IIIIIII"
    puzzle = turtles.grade_board(corridors, budget=Budget(seconds=None, steps=2000))
    assert puzzle.grade is None and puzzle.answer.run.won
    stop = threading.Event()
    stop.set()
    with pytest.raises(BudgetError):
        turtles.grade_board(corridors, budget=Budget(stop=stop))


@settings(max_examples=80)
@given(seed=st.integers(0, 10**6))
def test_any_board_gets_the_booklets_par(seed):
    board = random_board(Chance(seed), make_request(6, size=(6, 5)))
    if solve(board, frog=False).plain is None:
        return
    puzzle = turtles.grade_board(board)
    frog = puzzle.frog is not None
    assert puzzle.caveats or all(run(board, puzzle.answer.program, rules).won for rules in EVERY_TABLE)
    assert run(board, puzzle.answer.program, BOOKLET).won
    assert solve(board, BOOKLET, frog=frog).best.cards == puzzle.par
    assert solve(board, puzzle.rules, frog=frog).best.cards == puzzle.par
    holds = all(solve(board, rules, frog=frog).best.cards == puzzle.par for rules in EVERY_TABLE)
    assert holds or {"caveat.shorter", "caveat.longer", "caveat.deck"} & {caveat.code for caveat in puzzle.caveats}
    assert (prove(board, grade_numbered(puzzle.grade, puzzle.tier)) is None) == bool(puzzle.caveats)


def test_features_of_a_known_board():
    features = turtles.grade_board(WAREHOUSE).features
    assert features == turtles.Features(16, 0, 5, 1, 1, False)
    assert features.score == 16 + 5 / 2 + 1.5 + 3


def test_a_trap_is_the_push_that_plugs_the_corridor():
    board = Board.from_line(WAREHOUSE)
    found = traps(board, solve(board, frog=False).plain.run, NEVER)
    assert found == {Pose((1, 2), Heading.RIGHT)}


def test_waste_is_left_out_of_a_route():
    assert cards_without_waste(run(Board.from_line(">../..*"), Program("ZFLRFLLLF"))) == 4
