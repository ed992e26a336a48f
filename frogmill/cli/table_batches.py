"""Solving a batch in which some inputs have several turtles."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeGuard

from solver.errors import InputError
from solver.turtles.board import Board, Layout
from solver.turtles.report import Report
from solver.turtles.table.alone import TableReport, boards_alone

_Input = Board | Layout | InputError


def is_shared(found: _Input) -> TypeGuard[Layout]:
    return isinstance(found, Layout) and len(found.players) > 1


def by_input(
    inputs: Iterable[_Input], solve_all: Callable[[Iterator[_Input]], Iterator[Report | InputError]]
) -> Iterator[Report | TableReport | InputError]:
    """One result an input. A shared layout is solved as a board for each player, and the reports are gathered."""
    under_way: deque[_Input] = deque()

    def boards() -> Iterator[_Input]:
        for found in inputs:
            under_way.append(found)
            yield from boards_alone(found).values() if is_shared(found) else [found]

    results = solve_all(boards())
    for first in results:
        if is_shared(layout := under_way.popleft()):
            seated = zip(layout.players, chain([first], islice(results, len(layout.players) - 1)), strict=False)
            yield TableReport(layout, {player.turtle: each for player, each in seated if isinstance(each, Report)})
        else:
            yield first
