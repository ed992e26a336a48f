"""A board's proved figures, cheapest first, so that most boards of a climb are dropped before a dear proof."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from solver.limits import Deadline
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import MAX_CARDS, Program
from solver.turtles.rules.settings import Rules
from solver.turtles.search.frog import FrogSearch
from solver.turtles.search.optima import every_optimum
from solver.turtles.search.plain import shortest_plain
from solver.turtles.search.scanner import Scanner
from solver.turtles.search.solvability import Pushes
from solver.turtles.search.solver import Solver
from solver.turtles.search.workspace import Workspace, maze_of

_FUNCTIONS_KEPT = 12
_STEPS_A_BOARD = 2_000  # for the time that it spends in Python
_STEPS_A_FROG = 10_000


class Dropped(Exception):
    """The board has no program, or is proved not to be what is wanted."""


class Figures(NamedTuple):
    """`route` is the plain optimum with unlimited cards. The programs are optimal, but have yet to be refereed.

    `counts` are of the optimal plain programs, and then of those with the frog allowed, as far as they were counted.
    """

    board: Board
    route: int
    plain: Program | None
    frog: Program | None = None
    counts: tuple[int, ...] = ()


class Gauge:
    """Measures one board after another. `functions` did well on the last boards, so they are tried first."""

    def __init__(self, rules: Rules, functions: tuple[str, ...] = ()) -> None:
        self.rules, self.functions, self.steps = rules, functions, 0

    @contextlib.contextmanager
    def on(self, board: Board, deadline: Deadline) -> Iterator[None]:
        """Within the block the methods are about this board. They raise `Halted` if a limit comes before a proof."""
        self.steps += _STEPS_A_BOARD
        with Workspace.for_search(deadline) as space:
            self._board, self._space = board, space
            try:
                yield
            finally:
                self.steps += space.steps

    def plain(self, least_route: float = 0) -> Figures:
        """The first figures, if the route is so long."""
        space, maze, deck = self._space, maze_of(self._board, self.rules), self.rules.deck
        route = Pushes(space, self._board, maze).is_solvable() and shortest_plain(space, maze, None).program
        space.deadline.check()
        if not route or route.cards < least_route:
            raise Dropped
        plain = route if not deck or deck.fits(route) else shortest_plain(space, maze, deck).program
        space.deadline.check()
        return Figures(self._board, route.cards, plain)

    def frog(self, figures: Figures, least: float = 0, most: float = MAX_CARDS) -> Figures:
        """With the frog optimum, if that is from `least` to `most`. One short program is enough to drop the board."""
        space, deck, best = self._space, self.rules.deck, figures.plain
        limit = int(min(most, best.cards - 1 if best else sum(deck.counts().values()) if deck else MAX_CARDS))

        def offer(program: Program, _: int = 0) -> None:
            nonlocal best, limit
            best, limit = program, program.cards - 1
            others = [function for function in self.functions if function != program.function]
            self.functions = (program.function, *others)[:_FUNCTIONS_KEPT]
            if program.cards < least:
                raise Dropped

        if limit + 1 < least:
            raise Dropped
        self.steps += _STEPS_A_FROG
        solver = Solver(space, self._board, self.rules, frog=False)
        solver.run()
        space.deadline.check()
        if not solver.has_problem:
            raise Dropped
        scanner = Scanner(space, solver.problem, limit)
        for function in self.functions:
            if len(function) < limit and (main := scanner.main_row(function, limit - len(function))):
                offer(Program(main, function))
        search = FrogSearch(space, solver.problem, limit, offer)
        search.run()
        space.deadline.check()
        if best is None or best.cards > most:
            raise Dropped
        if search.lower_bound < best.cards:
            raise space.deadline.end()
        return figures._replace(frog=best)

    def counted(self, figures: Figures, frog: bool) -> Figures:
        self.steps += _STEPS_A_FROG
        every = every_optimum(Solver(self._space, self._board, self.rules, frog))
        return figures._replace(counts=(*figures.counts, sum(rows.count() for rows in every)))
