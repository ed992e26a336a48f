import threading
from dataclasses import replace

import pytest

from solver.errors import RefereeError
from solver.limits import NEVER, Budget, Deadline, Limit, Status
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import BOX_DECK, Deck, Rules
from solver.turtles.search import frog, problem, solvability, workspace
from solver.turtles.search.kernels.scan import LAST
from solver.turtles.search.optima import optimal_programs
from solver.turtles.search.scanner import Task
from solver.turtles.search.solution import Answer
from solver.turtles.search.solver import reach_by_pushing, solve

RULEBOOK = Board.from_line("......../......../......../...##.../..#.*#../.#..#.../#.I#..../>.#.....")
LONG = Board.from_line("....###>/.#...#II/.#I#.II#/..#..#.#/.II#...I/...#.I##/..#I##.*/#II....#")  # 46, or 23
LONGEST = Board.from_line("...#...I/I#.I#.#I/..#...#I/..####.I/..I#I.I#/.#.#I##./I..#I.../.#v.#*#.")  # 60, or 28
# Two crates jam the corridor to the jewel, and the others are free to wander.
WANDERING = Board.from_line("*.C.C.../#######./......../..C.C.C./......../.C.C.C../......../>.......")


def optima(solution):
    return solution.plain and solution.plain.cards, solution.frog and solution.frog.cards


def test_the_rulebook_board_takes_14_cards_or_9():
    solution = solve(RULEBOOK)
    assert (solution.status, optima(solution), solution.frog.lower_bound) == (Status.OPTIMAL, (14, 9), 9)
    assert optima(solve(RULEBOOK, frog=False)) == (14, None)


@pytest.mark.parametrize("name", ["everyday", "hard", "long", "crates", "unsolvable", "jewels"])
def test_known_optima(cases, name):
    for case in cases(name):
        solution = solve(Board.from_line(case["board"]), Rules(case["laser"], case["bump"]))
        assert solution.status.proved
        assert [str(cards).lower() for cards in optima(solution)] == [case["plain"], case["frog"]], case


def test_a_crate_may_shut_off_the_cell_of_a_collected_jewel():
    assert solve(Board.from_line(".../>C*/#.#/#C#/#.*/#.#")).status is Status.OPTIMAL


def test_a_crate_with_a_wide_range_among_four_jewels_can_still_be_bumped():
    assert solve(Board.from_line("...#.*/.*v#../.C.*../.....C/.#..*#")).frog.cards == 12


def test_the_rulebook_board_gets_the_program_of_the_games_own_example():
    assert solve(RULEBOOK).frog.program == Program("XZXXF", "FLFR")


def test_shortcuts_that_take_several_crates_to_close_leave_the_proof_within_reach():
    board = Board.from_line("#...I###/#.I..C../###..#I#/I.#.C.I./.I.I#IC#/*.I..C>#/..I.##.#/.I##I..#")
    solution = solve(board, deadline=NEVER.part(steps=10_000_000))
    assert (solution.status, optima(solution)) == (Status.OPTIMAL, (31, 19))


def test_a_good_program_comes_early_on_a_board_crowded_with_crates():
    board = Board.from_line("vCC..#../IC.II.../.CCI..C#/IC.CICI./.IC.IC##/.C#.CC#./C.II.#I./I#.#II.*")
    assert solve(board, deadline=NEVER.part(steps=3_000_000)).frog.cards <= 22


def test_a_board_of_ice_alone():
    assert optima(solve(Board.from_line("/".join(["IIIII*", *["IIIIII"] * 6, ">IIIII"])))) == (24, 12)


def test_when_the_frog_saves_nothing_it_repeats_the_plain_program():
    assert solve(Board.from_line(">.*")).frog.program == Program("FF")


def test_a_function_can_shoot_sideways():
    """Every optimal function here fires between two turns. `XXXF` with `RZRZFFR` is one."""
    assert solve(Board.from_line("I...>/IIICI/#CC*C"), Rules("adjacent")).frog.cards == 11


def test_of_equally_short_programs_one_without_a_bump_is_preferred(cases):
    for case in cases("everyday"):
        if case["bump"] == "stay" and case["frog"] != "none":
            board = Board.from_line(case["board"])
            best, careful = (solve(board, Rules(case["laser"], bump)).frog for bump in ("stay", "bug"))
            assert (best.bumps == 0) == (best.cards == careful.cards), case


@pytest.mark.parametrize(
    ("board", "deck", "program"),
    [
        ("*/>", Deck(left=0), Program("RRRF")),
        ("*<", Deck(1, 0, 0, 0, 0), Program("F")),
        (">...*", Deck(forward=1), Program("XXXX", "F")),
        ("*>", Deck(left=1), Program("RRF")),
        (">/*", Deck(1, 3, 0, 0, 0), Program("LLLF")),
        (">II*", Deck(3, 0, 0, 1, 2), Program("XXF", "ZF")),
        (">.....*", Deck(3, 0, 0, 0, 2), Program("XX", "FFF")),
        ("#*/v.", Deck(1, 0, 3, 0, 2), Program("XX", "RRRF")),
    ],
)
def test_a_deck_is_made_to_do(board, deck, program):
    assert solve(Board.from_line(board), Rules(deck=deck)).frog.program == program


def test_solvable_but_not_with_this_deck():
    solution = solve(Board.from_line(">I*"), Rules(deck=Deck(laser=0)))
    assert (solution.status, solution.short_of_cards) == (Status.UNSOLVABLE, True)
    assert not solve(Board.from_line(">#*"), Rules(deck=BOX_DECK)).short_of_cards


def test_the_frog_can_stretch_a_deck_that_no_plain_program_fits():
    solution = solve(Board.from_line(">IIIIII*"), Rules(deck=BOX_DECK))
    assert (solution.status, optima(solution)) == (Status.OPTIMAL, (None, 8))


def test_the_program_does_not_depend_on_the_threads(cases, monkeypatch):
    monkeypatch.setattr(frog, "_SHARED_STEPS", 0)
    for case in cases("hard"):
        board = Board.from_line(case["board"])
        assert solve(board).frog.program == solve(board, jobs=3).frog.program, case


def test_the_parts_of_a_task_keep_the_skeletons_that_close_early():
    """With no left cards, the seven cards `RRRFRRR` are only two tokens."""
    assert Task(7, (3, LAST + 3)) in Task(7).parts(3)


def test_functions_too_long_to_search_leave_the_optimum_unproved(monkeypatch):
    monkeypatch.setattr(problem, "LONGEST", 2)
    solution = solve(RULEBOOK)
    assert (solution.status, solution.limit) == (Status.UNPROVED, None)
    assert solution.frog.lower_bound <= 9 < solution.frog.cards


@pytest.mark.parametrize("steps", [1, 30, 300, 3000, 30_000, 100_000])
def test_a_step_budget_is_repeatable_and_its_bound_true(steps):
    first, again = (solve(LONG, deadline=NEVER.part(steps=steps), jobs=jobs) for jobs in (1, 2))
    assert (first.status.proved, first.limit) == (False, Limit.STEPS)
    assert (first.frog, first.statistics) == (again.frog, again.statistics)
    assert first.status is Status.UNKNOWN or first.frog.lower_bound <= 23 <= first.frog.cards


def test_the_clock_ends_a_search():
    solution = solve(LONGEST, Rules(deck=BOX_DECK), Deadline(Budget(0.001)), jobs=2)
    assert (solution.status.proved, solution.limit) == (False, Limit.TIME)


def test_a_stop_gives_the_best_so_far():
    stop, reports = threading.Event(), []

    def report(solution):
        reports.append(solution.frog)
        if solution.frog.program.function:
            stop.set()

    solution = solve(LONGEST, deadline=Deadline.until(stop), on_progress=report)
    assert (solution.status, solution.limit) == (Status.UNPROVED, Limit.STOPPED)
    assert reports[0].cards == 60
    assert all(answer.lower_bound <= 28 <= answer.cards for answer in [*reports, solution.frog])


def test_watching_a_search_never_changes_its_result(cases):
    for case in [{"board": ">.I./.C#./...*", "laser": "beam", "bump": "stay"}, *cases("everyday")]:
        board, rules = Board.from_line(case["board"]), Rules(case["laser"], case["bump"])
        alone, watched = solve(board, rules), solve(board, rules, on_progress=bool)
        assert replace(watched, seconds=0) == replace(alone, seconds=0), case


def test_a_few_crates_that_jam_settle_a_board_of_many():
    found = reach_by_pushing(WANDERING, NEVER.part(steps=1_000_000))
    assert (found.solvable, found.limit) == (False, None)
    assert found.cells == set(WANDERING.cells()) - WANDERING.stone - {(0, 0), (0, 1), (0, 2), (0, 3)}


def test_running_out_of_memory_proves_nothing(monkeypatch):
    monkeypatch.setattr(workspace, "_RESERVED_MIB", 1022)
    monkeypatch.setattr(solvability, "_GROUP_SIZES", ())
    solution = solve(WANDERING)
    assert (solution.status, solution.limit) == (Status.UNKNOWN, Limit.MEMORY)
    assert solution.statistics.peak_bytes <= 2 << 20
    assert reach_by_pushing(WANDERING).solvable is None
    assert workspace._Ledger.held == 0


def test_the_list_of_optima_is_capped_and_the_count_is_not():
    found = optimal_programs(RULEBOOK, cap=3)
    assert (found.count, len(found.programs), found.complete) == (12, 3, True)
    assert not optimal_programs(LONG, deadline=NEVER.part(steps=1000)).complete
    assert optimal_programs(Board.from_line(">#*")).count == 0


def test_the_referee_rejects_a_wrong_answer():
    with pytest.raises(RefereeError):
        Answer.refereed(RULEBOOK, Program("FF"), Rules(), 2)
