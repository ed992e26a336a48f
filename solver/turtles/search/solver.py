"""From a board to a refereed answer."""

import contextlib
import math
from collections.abc import Callable

from solver.limits import NEVER, Deadline, Halted, Limit, Status
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import MAX_CARDS, Program
from solver.turtles.rules.settings import DEFAULT_RULES, Rules
from solver.turtles.search.frog import FrogSearch
from solver.turtles.search.kernels.function import LONGEST
from solver.turtles.search.kernels.maze import lay_out
from solver.turtles.search.neatest import neatest, neatest_row
from solver.turtles.search.plain import NONE, Plain, shortest_plain
from solver.turtles.search.problem import Problem
from solver.turtles.search.reach import Reach
from solver.turtles.search.scanner import Scanner, Task
from solver.turtles.search.solution import Answer, Solution, Statistics
from solver.turtles.search.solvability import Pushes
from solver.turtles.search.workspace import FIRST_ROOM, Workspace, cells_in, maze_of


class Solver:
    """One board's search, stage by stage. `solution` gives what is known at any point."""

    def __init__(self, space: Workspace, board: Board, rules: Rules, frog: bool, function: str = "") -> None:
        self.function = function
        self.space, self.board, self.rules, self.with_frog = space, board, rules, frog
        self._maze = maze_of(board, rules)
        self.solvable: bool | None = None
        self._route = Plain(None, 1)  # with unlimited cards
        self._plain: Answer | None = None
        self._frog: Answer | None = None
        self._plain_bound = self._frog_bound = 1
        self._spaces = [space]
        self._problem: Problem | None = None

    def run(
        self, jobs: int = 1, on_progress: Callable[[Solution], None] | None = None, polish: bool = True
    ) -> Solution:
        def found(program: Program | None, bound: int) -> None:
            self._keep(program, bound)
            if on_progress and not (solution := self.solution()).status.proved:
                on_progress(solution)

        with contextlib.suppress(Halted), self.space:
            self._search_plain()
            if self.with_frog and self.has_problem:
                self.space.deadline.check()
                if self.function:
                    self._search_row()
                else:
                    self._search_frog(jobs, found if on_progress else None, polish)
        return self.solution()

    @property
    def has_problem(self) -> bool:
        """After the plain search: whether a function could be of any use. Only then may `problem` be asked for."""
        return bool(self.solvable) and self._frog_bound < NONE

    @property
    def problem(self) -> Problem:
        if self._problem is None:
            melted = self.board.ice - self._plain.run.steps[-1].state.ice if self._plain else self.board.ice
            self._problem = Problem(self.space, self._maze, self.rules.deck, self._route.lower_bound, melted)
        return self._problem

    def _search_plain(self) -> None:
        space, deck, maze = self.space, self.rules.deck, self._maze
        self.solvable = Pushes(space, self.board, maze).is_solvable()
        if not self.solvable:
            return
        if deck and not deck.laser:
            lay_out(maze, maze.ice)  # with no laser cards, ice is stone
            if Pushes(space, self.board, maze).is_solvable() is False:
                self._plain_bound = self._frog_bound = NONE
                return
        self._route = plain = shortest_plain(space, maze, None)
        if deck and not (plain.program and deck.fits(plain.program)):
            plain = shortest_plain(space, maze, deck)
        self._plain_bound = max(self._route.lower_bound, plain.lower_bound)
        # A main row of m cards with a function of k runs at most m * k.
        self._frog_bound = min(self._plain_bound, math.ceil(2 * math.sqrt(self._route.lower_bound)))
        if plain.program:
            self._plain = Answer.refereed(self.board, plain.program, self.rules, self._plain_bound)
        space.resize(FIRST_ROOM)

    def _search_frog(self, jobs: int, on_find: Callable[[Program | None, int], None] | None, polish: bool) -> None:
        deck = self.rules.deck
        most = min(sum(deck.counts().values()), MAX_CARDS) if deck else MAX_CARDS
        limit = self._plain.cards - 1 if self._plain else most
        search = FrogSearch(self.space, self.problem, limit, on_find)
        if on_find and self._plain:
            on_find(None, search.lower_bound)
        search.run(jobs)
        self._spaces = [scanner.space for scanner in search.scanners]
        best, bound = search.best, search.lower_bound
        program = best.program if best else None
        if polish and best and best.cards == bound:
            program = neatest(search.scanners[0], Task(best.skeleton.length, best.skeleton.root), best.program)
        self._keep(program, NONE if bound > most else bound)

    def _search_row(self) -> None:
        """For the function that was given. Until the search ends, the plain program will do as its main row."""
        function, deck, room = self.function, self.rules.deck, MAX_CARDS - len(self.function)
        self._frog_bound = len(function) + math.ceil(self._route.lower_bound / len(function))
        unused = self._plain and Program(self._plain.program.main, function)
        if unused and (not deck or deck.fits(unused)):
            self._frog, room = Answer.refereed(self.board, unused, self.rules, self._frog_bound), len(unused.main)
        elif deck:
            room = min(room, sum(deck.counts().values()) - len(function)) if deck.fits(Program("", function)) else 0
        main = Scanner(self.space, self.problem, room).main_row(function, room) if room else None
        self._frog_bound = len(main + function) if main else NONE
        if main:
            self._frog = Answer.refereed(self.board, Program(main, function), self.rules, self._frog_bound)
            main = neatest_row(self.space, self._maze, deck, self._frog.program).main
            self._keep(Program(main, function), 0)

    def _keep(self, program: Program | None, bound: int) -> None:
        self._frog_bound = max(self._frog_bound, min(bound, self._plain_bound))
        if program:
            self._frog = Answer.refereed(self.board, program, self.rules, self._frog_bound)

    def solution(self) -> Solution:
        plain, frog, bound = self._plain, None, self._plain_bound
        if self.with_frog:
            bound = self._frog_bound
            found = self._frog if self.function else self._frog or plain
            frog = found and Answer(found.program, found.run, bound)
        if best := frog if self.with_frog else plain:
            status = Status.OPTIMAL if best.proved else Status.UNPROVED
        else:
            impossible = self.solvable is False or (self.rules.deck is not None and bound >= NONE)
            status = Status.UNSOLVABLE if impossible else Status.UNKNOWN
        deadline = self.space.deadline
        counts = zip(*map(Workspace.statistics, self._spaces), strict=True)
        return Solution(
            self.board,
            self.rules,
            status,
            plain,
            frog,
            short_of_cards=status is Status.UNSOLVABLE and bool(self.solvable),
            limit=None if status.proved else deadline.limit,
            seconds=deadline.elapsed,
            statistics=Statistics(*map(sum, counts)),
            function=self.function,
        )


def solve(
    board: Board,
    rules: Rules = DEFAULT_RULES,
    deadline: Deadline = NEVER,
    *,
    frog: bool = True,
    function: str = "",
    jobs: int = 1,
    on_progress: Callable[[Solution], None] | None = None,
) -> Solution:
    """The plain optimum and the frog optimum. `on_progress` gets each best so far, from any of the threads.

    A budget in steps is spent on one thread, so that it ends at the same place every time.
    """
    try:
        space = Workspace.for_search(deadline)
    except Halted:
        return Solution(board, rules, Status.UNKNOWN, limit=Limit.STOPPED, function=function)
    return Solver(space, board, rules, frog, function).run(1 if deadline.budget.steps else jobs, on_progress)


def main_rows(board: Board, rules: Rules, deadline: Deadline, functions: list[str]) -> list[str | None]:
    """For each function, a shortest main row with unlimited cards. None if there is none, or a limit came first."""
    rows: dict[str, str | None] = {}
    with contextlib.suppress(Halted), Workspace.for_search(deadline) as space:
        solver = Solver(space, board, Rules(rules.laser, rules.bump), frog=False)
        if (plain := solver.run().plain) and plain.proved:
            rows[""] = plain.program.main
            if searched := [function for function in functions if 0 < len(function) <= LONGEST]:
                scanner = Scanner(space, solver.problem, plain.cards)
                rows.update((function, scanner.main_row(function, plain.cards)) for function in searched)
    return [rows.get(function) for function in functions]


def reach_by_pushing(board: Board, deadline: Deadline = NEVER) -> Reach:
    """Whether unlimited cards can collect the jewels, which is the same under every laser and bump setting."""
    try:
        space = Workspace.for_search(deadline)
    except Halted:
        return Reach(None, frozenset(), Limit.STOPPED)
    with space:
        pushes = Pushes(space, board, maze_of(board, DEFAULT_RULES))
        solvable = pushes.is_solvable()
        cells, complete = pushes.cells_reached() if solvable is False else (0, solvable)
    return Reach(solvable, cells_in(cells), None if complete else space.deadline.limit)
