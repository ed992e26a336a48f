"""Which kind of puzzle, at which grade, fills each place in a pack."""

import itertools
from collections import Counter
from collections.abc import Iterator

from generator.kinds.base import Kind
from generator.kinds.registry import KINDS
from generator.packs.request import GRADES, Request
from solver.errors import InputError
from solver.messages import Message, listed
from solver.tasks import WRITE

Slot = tuple[type[Kind], int]  # a kind and a grade


def _kinds(request: Request, game: str) -> list[type[Kind]]:
    """Those of the game whose task is wanted."""
    return [kind for kind in KINDS if kind.game == game and kind.task in (request.tasks or [kind.task])]


def _grades(request: Request, game: str) -> list[int]:
    """Those asked for at which the game has one of the tasks."""
    offered = {grade for kind in _kinds(request, game) if kind.takes(request, 0) for grade in kind.levels}
    return sorted(offered & set(request.grades or GRADES))


def _rising(grades: list[int], count: int) -> list[int]:
    """So many grades, spread evenly from the lowest to the highest. Any left over go to the lower ones."""
    if 1 < count < len(grades):
        return [grades[index * (len(grades) - 1) // (count - 1)] for index in range(count)]
    return sorted(grades[index % len(grades)] for index in range(count))


def _mixed(request: Request, game: str, grades: list[int]) -> Iterator[Slot]:
    """A slot for each of the grades. Every second place is for writing, and the other tasks take turns at the rest.

    A place that an option gives to a special kind of writing, such as a missing tile, stays with that kind.
    """
    kinds = _kinds(request, game)
    writing, questions = ([kind for kind in kinds if (kind.task == WRITE) == writes] for writes in (True, False))
    takers = [[kind for kind in writing if kind.takes(request, place)] for place in range(len(grades))]
    turns, left = itertools.cycle(questions), sum(len(writers) < 2 for writers in takers)
    for place, (grade, writers) in enumerate(zip(grades, takers, strict=True)):
        if len(writers) < 2:
            left -= 1
            fitting = [kind for kind in questions if grade in kind.levels and kind.takes(request, place)]
            if fitting and (left % 2 or not writers):
                yield next(kind for kind in turns if kind in fitting), grade
                continue
        yield writers[-1], grade


def wanted(request: Request) -> Counter[Slot]:
    """How many puzzles to generate for each set. A game or a grade that has none of the tasks is left out."""
    games = {game: grades for game in request.games if (grades := _grades(request, game))}
    if not games:
        raise _no_such_task(request)
    slots = Counter[Slot]()
    for index, (game, grades) in enumerate(games.items()):
        count = len(range(index, request.total - request.own, len(games)))
        fixed = [max(request.player_grades)] if request.player_grades and game == "turtles" else None
        slots.update(_mixed(request, game, _rising(fixed or grades, count)))
    return slots


def _no_such_task(request: Request) -> InputError:
    tasks = listed((Message(f"task.{task}") for task in request.tasks or ()), "or")
    if levels := sorted({grade for game in request.games for kind in _kinds(request, game) for grade in kind.levels}):
        return InputError(Message("pack.request.task_levels", tasks=tasks, levels=listed(levels)))
    return InputError(Message("pack.request.task_game", tasks=tasks))
