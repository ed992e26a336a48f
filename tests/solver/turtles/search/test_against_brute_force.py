"""The kernels against the referee and unpruned enumeration. Each mix of tiles leans on different pruning rules."""

import itertools
import random

import pytest

from solver.limits import NEVER, Status
from solver.turtles.geometry.symmetry import EVERY_IMAGE
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import run
from solver.turtles.rules.settings import EVERY_TABLE, Deck, Rules
from solver.turtles.search import frog, problem
from solver.turtles.search.kernels.watching import relax
from solver.turtles.search.optima import optimal_programs
from solver.turtles.search.reach import reach
from solver.turtles.search.solvability import Pushes
from solver.turtles.search.solver import main_rows, reach_by_pushing, solve
from solver.turtles.search.spelling import junctions_of, shortest_spelling, thrifty_spellings
from solver.turtles.search.workspace import Workspace, cells_in, maze_of, zeros

MIXES = {"stone": "...#", "ice": "..II#", "crates": ".....CC#", "everything": "....#IIC", "jewels": ".....#IIC*"}
each_mix = pytest.mark.parametrize("mix", MIXES)
each_table = pytest.mark.parametrize("rules", EVERY_TABLE, ids=lambda rules: f"{rules.laser}-{rules.bump}")


@pytest.fixture
def boards(random_board, request):
    """Seeded small boards that pass a test."""
    generator = random.Random(request.node.name)

    def some(mix, count, wanted):
        sizes = [(1, 8), (2, 6), (3, 4), (3, 5), (4, 4), (4, 5)]
        drawn = (random_board(generator, *generator.choice(sizes), MIXES[mix]) for _ in range(20_000))
        found = list(itertools.islice(filter(wanted, drawn), count))
        assert len(found) == count
        return found

    return some


def watching_nothing(maze, relaxed, layers):
    arrangements = 2 ** len(cells_in(maze.jewels)) - 1
    return relax(maze, relaxed, zeros(32 * arrangements))  # with no room for a route, it finds no flaw in one


def saves_cards(rules, most):
    def wanted(board):
        solution = solve(board, rules)
        return solution.frog and solution.frog.cards < solution.plain.cards and solution.frog.cards <= most

    return wanted


@each_mix
@each_table
def test_both_optima(boards, brute_force, mix, rules):
    for board in boards(mix, 5, saves_cards(rules, 8)) + boards(mix, 15, lambda board: True):
        solution, slow = solve(board, rules), brute_force(board, rules)
        assert solution.status.proved
        assert (solution.plain and solution.plain.cards) == slow.plain(), board
        if solution.frog and solution.frog.cards <= 8:
            assert solution.frog.cards == solution.frog.lower_bound == slow.frog(solution.frog.cards), board


@each_mix
def test_reach_is_every_cell_that_the_turtle_can_stand_on(boards, brute_force, mix):
    for board in boards(mix, 40, lambda board: len(board.jewels | board.ice) + 3 * len(board.crates) <= 12):
        stages = brute_force(board, Rules()).states()
        cells = {stage.state.pose.cell for stage in stages - {"won"}}
        for found in (reach(board, NEVER), reach_by_pushing(board)):
            assert found.solvable == ("won" in stages), board
            assert found.solvable or found.cells == cells, board
        pushes = Pushes(Workspace(NEVER), board, maze_of(board, Rules()))
        assert not (pushes._is_barred_by_a_group() and "won" in stages), board
        assert cells <= cells_in(pushes._possible), board


@each_mix
@each_table
def test_optima_with_a_small_deck(boards, brute_force, mix, rules):
    generator = random.Random(mix)
    for board in boards(mix, 8, lambda board: reach_by_pushing(board).solvable):
        deck = Deck(*(generator.randint(*span) for span in [(1, 3), (0, 2), (0, 3), (0, 1), (0, 4)]))
        limited = Rules(rules.laser, rules.bump, deck)
        solution, slow = solve(board, limited), brute_force(board, limited)
        assert solution.status.proved
        assert solution.short_of_cards == (solution.status is Status.UNSOLVABLE)
        assert (solution.plain and solution.plain.cards) == slow.plain(), (board, deck)
        cards = solution.frog.cards if solution.frog else 99
        assert slow.frog(min(cards, 8)) == (cards if cards <= 8 else None), (board, deck)


@each_mix
@pytest.mark.parametrize("rules", [Rules(), Rules("adjacent", "bug"), Rules(deck=Deck(4, 1, 3, 2, 3))], ids=str)
def test_every_optimal_program_is_counted_once(boards, brute_force, spelt_alike, mix, rules):
    def is_short(board):
        best = solve(board, rules).frog
        return best and 6 <= best.cards <= 7

    for board in boards(mix, 4, is_short):
        solution, slow = solve(board, rules), brute_force(board, rules)
        for with_frog, best in [(True, solution.frog), (False, solution.plain)]:
            optima = optimal_programs(board, rules, frog=with_frog, cap=10_000)
            expected = slow.programs(best.cards, with_frog) if best else set()
            assert optima.complete
            assert optima.count == len(optima.programs) == len(expected), board
            assert set(map(spelt_alike, optima.programs)) == expected, board


@each_mix
@each_table
def test_the_neatest_of_the_optimal_programs_is_given(boards, mix, rules):
    def untidiness(program):
        played = run(board, program, rules)
        unrolled = len(list(program.unrolled()))
        return bool(played.bumps), len(played.steps) < unrolled, unrolled

    for board in boards(mix, 8, saves_cards(rules, 11)):
        best = min(map(untidiness, optimal_programs(board, rules, cap=10_000).programs))
        given = untidiness(solve(board, rules).frog.program)
        assert given == best or given[0] is best[0] is True, board


@each_mix
@each_table
def test_the_main_row_for_a_given_function_is_shortest(boards, mix, rules):
    generator = random.Random(mix)
    for board in boards(mix, 5, saves_cards(rules, 8)):
        functions = ["".join(generator.choices("FFFLRZ", k=generator.randint(1, 5))) for _ in range(4)]
        for function, main in zip(functions, main_rows(board, rules, NEVER, functions), strict=True):
            shorter = map("".join, itertools.product("FLRZX", repeat=min(len(main) - 1, 4)))
            assert run(board, Program(main, function), rules).won
            assert not any(run(board, Program(row, function), rules).won for row in shorter), (board, function)


@each_mix
@pytest.mark.parametrize(
    "rules", [Rules(), Rules("adjacent", "bug", Deck(4, 2, 1, 1, 3)), Rules(deck=Deck(3, 0, 3, 2, 2))]
)
def test_solving_with_a_given_function(boards, brute_force, spelt_alike, mix, rules):
    generator = random.Random(mix)
    for board in boards(mix, 4, saves_cards(Rules(), 8)):
        for function in ("".join(generator.choices("FFFLRZ", k=generator.randint(1, 4))) for _ in range(3)):
            found, rows = solve(board, rules, function=function), brute_force(board, rules).rows(function, 14, True)
            assert found.status.proved and found.short_of_cards == (not rows), (board, function)
            if rows:
                assert found.best.program.function == function and found.best.program.main in rows
                distinct = {spelt_alike(Program(row)) for row in rows}
                assert optimal_programs(board, rules, function=function).count == len(distinct), (board, function)


def test_no_way_of_writing_a_function_beats_its_spellings():
    for row in map("".join, itertools.product("FLRZ", repeat=6)):
        junctions = junctions_of(row)
        spellings = thrifty_spellings(junctions, Deck(6, 6, 6, 6, 6), len(row))
        assert len(shortest_spelling(junctions)) <= len(row), row
        assert any(all(other.count(turn) <= row.count(turn) for turn in "LR") for other in spellings), row


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        pytest.param(">C./#C#/#.*/#.#", Rules(), id="two crates in the way"),
        pytest.param("CC*./.<.C/IC../ICI.", Rules("adjacent"), id="a bump on two loose crates"),
        pytest.param(".I*IIIIv", Rules(), id="two shots at one site"),
        pytest.param("ICI*/.<IC", Rules(bump="bug"), id="a shot backwards"),
        pytest.param(".*I...I<", Rules(), id="just enough shots"),
        pytest.param(".I../IC.^/*.CC", Rules(bump="bug"), id="a wall that is needed but not crossed"),
        pytest.param(".#*..>.#", Rules(deck=Deck(4, 0, 1, 1, 2)), id="every frog"),
        pytest.param("*/>", Rules(deck=Deck(left=0)), id="three rights"),
        pytest.param("<../*C*/..C", Rules(), id="a bump on a crate before a jewel"),
    ],
)
def test_rare_boards(brute_force, spelt_alike, monkeypatch, line, rules):
    """Each leans on a rule that random boards seldom reach. Nothing is watched, and every wall is tried."""
    monkeypatch.setattr(problem, "relax", watching_nothing)
    monkeypatch.setattr(problem, "_LONG_ROUTE", 0)
    board = Board.from_line(line)
    slow, found = brute_force(board, rules), optimal_programs(board, rules)
    assert set(map(spelt_alike, found.programs)) == slow.programs(slow.frog(8))


@each_table
def test_rotating_or_mirroring_keeps_the_optima(random_board, rules):
    generator = random.Random(7)
    for board in (random_board(generator, generator.randint(4, 8), 7, "......##IIC") for _ in range(15)):
        solutions = [solve(image.board(board), rules) for image in EVERY_IMAGE]
        assert len({(s.status, s.plain and s.plain.cards, s.frog and s.frog.cards) for s in solutions}) == 1, board


@pytest.mark.parametrize(
    "settings",
    [
        {(problem, "relax"): watching_nothing},
        {(frog, "_PATIENCE"): 1},
        {(problem, "_LONG_ROUTE"): 0},
    ],
    ids=["no watching", "put off", "each wall"],
)
def test_tuning_changes_no_optimum(cases, monkeypatch, settings):
    for (module, name), value in settings.items():
        monkeypatch.setattr(module, name, value)
    for case in cases("everyday")[::3] + cases("crates"):
        best = solve(Board.from_line(case["board"]), Rules(case["laser"], case["bump"])).frog
        assert (str(best.cards) if best and best.proved else "none") == case["frog"], case
