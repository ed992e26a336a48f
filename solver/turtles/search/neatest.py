"""Choosing among equally short programs, within a fixed number of steps.

The neatest never bumps. Next, its last frog runs to its end, and then it has the turtle obey the fewest cards.
"""

import contextlib
import itertools
from typing import NamedTuple

from solver.limits import Halted
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.settings import Deck
from solver.turtles.search.kernels.hand import FROG, MOST, held, without
from solver.turtles.search.kernels.maze import Maze
from solver.turtles.search.kernels.rows import SHORTEST
from solver.turtles.search.scanner import Scanner, Task
from solver.turtles.search.workspace import Workspace, cells_in, copied, hand_of

_PLENTY = hand_of(Deck(*[MOST] * len(Card)))
_MOST_STEPS = 100_000


class Choice(NamedTuple):
    """Choices sort with the neatest first."""

    bumps: bool
    breaks_off: bool
    obeyed: int  # with every frog run to its end
    main: str
    function: str


def neatest_row(space: Workspace, maze: Maze, deck: Deck | None, found: Program) -> Choice:
    """The neatest main row as short as this one, for the function that is in the workspace."""
    stays, maze, main, function = maze.stays, copied(maze), found.main, found.function
    hand = hand_of(deck, function) if deck else _PLENTY

    def row(frogs: int) -> str | None:
        return space.shortest_row(maze, without(hand, FROG, held(hand, FROG) - frogs), len(main), SHORTEST)

    for bumps, breaks_off in itertools.product((False, True), repeat=2):
        maze.stays, maze.finish = stays if bumps else 0, not breaks_off
        if neater := row(held(hand, FROG)):
            while neater:
                main, neater = neater, row(neater.count(Card.FROG) - 1)
            break
    return Choice(bumps, breaks_off, len(main) + main.count(Card.FROG) * (len(function) - 1), main, function)


def neatest(scanner: Scanner, skeleton: Task, found: Program) -> Program:
    """`skeleton` is the first that has an optimal program, such as the one found.

    It is searched afresh, so that the result does not depend on what was found before or on which thread.
    The scanner's problem is left with bumps forbidden.
    """
    space, problem, cards, choices = scanner.space, scanner.problem, found.cards, []
    maze, deck = problem.maze, problem.deck
    with contextlib.suppress(Halted):
        if first := scanner.first_program(skeleton, cards):
            choices.append(neatest_row(space, maze, deck, first.program))
        space.allow_only(min(8 << cards // 2 + len(cells_in(maze.jewels)), _MOST_STEPS))
        problem.forbid_bumps()
        for length in problem.lengths(cards)[skeleton.length :]:
            if choices and min(choices)[:3] == (False, False, problem.unrolled):
                break
            finds = scanner.programs(Task(length), lambda _: cards, lambda _: None)
            choices += (neatest_row(space, maze, deck, find.program) for find in finds)
    return Program(*min(choices)[3:]) if choices else found
