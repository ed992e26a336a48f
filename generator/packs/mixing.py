"""Which kind of puzzle, at which grade, fills each place in a pack."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from generator.kinds.base import Kind
from generator.kinds.registry import KINDS
from generator.packs.course import Lesson, syllabus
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


def levels(request: Request) -> dict[str, list[int]]:
    """Each game's. A game or a grade that has none of the tasks is left out."""
    games = {game: grades for game in request.games if (grades := _grades(request, game))}
    if not games:
        raise _no_such_task(request)
    return games | ({"turtles": [max(request.player_grades)]} if request.player_grades else {})


def _rising(grades: Sequence[int], count: int) -> list[int]:
    """So many grades, spread evenly from the lowest to the highest. Any left over go to the lower ones."""
    if 1 < count < len(grades):
        return [grades[index * (len(grades) - 1) // (count - 1)] for index in range(count)]
    return sorted(grades[index % len(grades)] for index in range(count))


def _writers(request: Request, game: str, place: int) -> list[type[Kind]]:
    """If there are several, an option has given the place to the last: a special kind, such as a missing tile."""
    return [kind for kind in _kinds(request, game) if kind.task == WRITE and kind.takes(request, place)]


def _mixed(request: Request, game: str, grades: list[int]) -> Iterator[Slot]:
    """A slot for each of the grades. Every second place is for writing, and the other tasks take turns at the rest."""
    questions = [kind for kind in _kinds(request, game) if kind.task != WRITE]
    takers = [_writers(request, game, place) for place in range(len(grades))]
    turns, left = itertools.cycle(questions), sum(len(writers) < 2 for writers in takers)
    for place, (grade, writers) in enumerate(zip(grades, takers, strict=True)):
        if len(writers) < 2:
            left -= 1
            fitting = [kind for kind in questions if grade in kind.levels and kind.takes(request, place)]
            if fitting and (left % 2 or not writers):
                yield next(kind for kind in turns if kind in fitting), grade
                continue
        yield writers[-1], grade


def _week(request: Request, lesson: Lesson, places: range) -> list[Slot]:
    """From reading to writing, and in a review from the lowest level to the highest."""
    game, grades = lesson.game, _rising(lesson.levels, len(places))
    special = [writers[-1] for place in places if len(writers := _writers(request, game, place)) > 1]
    able = [kind for kind in _kinds(request, game) if kind.takes(request, places[0]) and grades[0] in kind.levels]
    by_task = {kind.task: kind for kind in reversed(able)}
    usual = itertools.cycle([by_task[task] for task in lesson.tasks if task in by_task] or able)
    kinds = [*special, *itertools.islice(usual, len(places) - len(special))]
    return list(zip(sorted(kinds, key=KINDS.index), grades, strict=True))


def parts(request: Request) -> list[list[Slot]]:
    """The places of one booklet's generated puzzles: for each week of a course, or else for each game."""
    games, count = levels(request), request.total - request.own
    shares = min(request.weeks or len(games), count)
    sizes = [len(range(index, count, shares)) for index in range(shares)]
    if not request.weeks:
        return [
            list(_mixed(request, game, _rising(games[game], size))) for game, size in zip(games, sizes, strict=False)
        ]
    weeks, placed = [], Counter[str]()
    for lesson, size in zip(syllabus(games, shares), sizes, strict=True):
        weeks.append(_week(request, lesson, range(placed[lesson.game], placed[lesson.game] + size)))
        placed[lesson.game] += size
    return weeks


def wanted(request: Request) -> Counter[Slot]:
    """How many puzzles to generate for each booklet."""
    return Counter(itertools.chain(*parts(request)))


def _no_such_task(request: Request) -> InputError:
    tasks = listed((Message(f"task.{task}") for task in request.tasks or ()), "or")
    if levels := sorted({grade for game in request.games for kind in _kinds(request, game) for grade in kind.levels}):
        return InputError(Message("pack.request.task_levels", tasks=tasks, levels=listed(levels)))
    return InputError(Message("pack.request.task_game", tasks=tasks))
