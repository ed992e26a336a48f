"""Counting and listing all the optimal programs."""

import contextlib
import functools
import itertools
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator

from solver.limits import NEVER, Deadline, Halted, Limit, Status
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import DEFAULT_RULES, Deck, Rules
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.rows import CARDS, EVERY_ROW, WIN, link_rows
from solver.turtles.search.kernels.store import NOBODY
from solver.turtles.search.kernels.toolchain.marks import Span
from solver.turtles.search.scanner import Scanner, Task
from solver.turtles.search.solution import Answer, Optima
from solver.turtles.search.solver import Solver
from solver.turtles.search.spelling import every_spelling
from solver.turtles.search.workspace import FIRST_ROOM, LETTERS, Workspace, hand_of, maze_of

# A row is read as words, each with its spellings. No optimal row has two turning words together.
_TURNS = (("L",), ("R",), ("LL", "RR"), ("LLL",), ("RRR",))
_OTHERS = (("F",), ("Z",), ("X",))
_HALF_TURN = re.compile("(?<!R)RR(?!R)")
_MOST_PLACES = 400_000  # keeps the count's own memory near 200 MiB

Place = tuple[str, int]  # a spelling of the function, and a node of its main rows


class _Rows:
    """The optimal main rows of the spellings of one function that differ only in `LL` for `RR`.

    All spellings are followed at once, so a program counts once however many of them the deck allows.
    """

    def __init__(self, space: Workspace, maze: Maze, deck: Deck | None, spellings: list[str], limit: int) -> None:
        self._deadline = space.deadline
        self._links = {function: _link(space, maze, hand_of(deck, function), limit) for function in spellings}
        self._start = frozenset((function, 0) for function, links in self._links.items() if len(links))
        self._count = functools.cache(self._count_from)

    def _after(self, place: Place, cards: str) -> Place | None:
        function, node = place
        for card in cards:
            node = self._links[function][node * CARDS + LETTERS.index(card)] if node >= 0 else NOBODY
        return None if node == NOBODY else (function, node)

    def _steps(self, places: dict[Place, str], turned: bool) -> Iterator[tuple[dict[Place, str], bool]]:
        """For each word that can come next: the places it leads to with a row to each, and whether it turns."""
        for word in _OTHERS if turned else _OTHERS + _TURNS:
            onward: dict[Place, str] = {}
            for place, row in places.items():
                for cards in word:
                    if after := self._after(place, cards):
                        onward.setdefault(after, row + cards)
            if onward:
                yield onward, word in _TURNS

    def _count_from(self, places: frozenset[Place], turned: bool) -> int:
        self._deadline.check()
        if self._count.cache_info().currsize > _MOST_PLACES:
            raise self._deadline.end(Limit.MEMORY)
        if any(node == WIN for _, node in places):
            return 1
        steps = self._steps(dict.fromkeys(places, ""), turned)
        return sum([self._count(frozenset(onward), turns) for onward, turns in steps])

    def count(self) -> int:
        return self._count(self._start, False)

    def programs(self) -> Iterator[Program]:
        stack = [(dict.fromkeys(sorted(self._start), ""), False)]
        while stack:
            places, turned = stack.pop()
            if wins := [Program(row, function) for (function, node), row in places.items() if node == WIN]:
                yield wins[0]
            elif self._count(frozenset(places), turned):
                stack += reversed(list(self._steps(places, turned)))


def _link(space: Workspace, maze: Maze, hand: int, limit: int) -> memoryview:
    """Where each card leads from each node that a row of `limit` cards could pass."""
    space.shortest_row(maze, hand, limit, EVERY_ROW)
    links = memoryview(array("i", [0]) * (CARDS * space.tally.size))
    store, game = (space.tally, space.nodes, space.slots), (space.function, space.relaxed, space.winning)
    for first in range(0, len(links) // CARDS, FIRST_ROOM):
        space.deadline.check()
        link_rows(maze, *store, *game, first, Span(links[CARDS * first : CARDS * (first + FIRST_ROOM)]))
    return links


def _every_function(solver: Solver, cards: int) -> Iterator[_Rows]:
    space, deck = solver.space, solver.rules.deck
    problem = solver.problem
    scanner, seen = Scanner(space, problem, cards), set()
    tasks = [Task(length) for length in reversed(problem.lengths(cards))]
    while tasks:
        for _, junctions, main_cards in scanner.candidates(tasks.pop(), lambda _: cards, tasks.append):
            twins = defaultdict(list)
            for function in every_spelling(junctions, cards - main_cards):
                if function and function not in seen and (deck is None or deck.fits(Program("", function))):
                    seen.add(function)
                    twins[_HALF_TURN.sub("LL", function)].append(function)
            for function, spellings in twins.items():
                yield _Rows(space, problem.maze, deck, spellings if deck else [function], cards - len(function))


def every_optimum(solver: Solver) -> Iterator[_Rows]:
    space, board, rules = solver.space, solver.board, solver.rules
    solution = solver.run(polish=False)
    if solution.status is Status.UNSOLVABLE:
        return
    if solution.status is not Status.OPTIMAL or solution.best is None:
        raise space.deadline.end()
    cards = solution.best.cards
    if function := solver.function:
        main = cards - len(function)
        Scanner(space, solver.problem, main).main_row(function, main)
        yield _Rows(space, solver.problem.maze, rules.deck, [function], main)
        return
    if solution.plain and solution.plain.cards == cards:
        space.drop_function()
        yield _Rows(space, maze_of(board, rules), rules.deck, [""], cards)
    if solver.with_frog:
        yield from _every_function(solver, cards)


def optimal_programs(
    board: Board,
    rules: Rules = DEFAULT_RULES,
    deadline: Deadline = NEVER,
    *,
    frog: bool = True,
    function: str = "",
    cap: int = 100,
) -> Optima:
    """How many optimal programs there are, and the first `cap` of them. `LL` and `RR` count as one."""
    count, complete = 0, False
    programs: list[Program] = []
    with contextlib.suppress(Halted), Workspace.for_search(deadline) as space:
        for rows in every_optimum(Solver(space, board, rules, frog, function)):
            count += rows.count()
            for program in itertools.islice(rows.programs(), cap - len(programs)):
                space.deadline.check()
                programs.append(Answer.refereed(board, program, rules, program.cards).program)
        complete = True
    return Optima(count, tuple(programs), complete)
