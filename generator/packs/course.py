"""A course: which topic each week has, and which tasks."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from solver.tasks import WRITE

_Item = TypeVar("_Item")
# Until each game has met its topics. Five to three lets eight weeks reach the frog.
_WEEKS_IN_EIGHT = {"turtles": 5, "babbage": 3}
_LEVELS_REVIEWED = 3
# In the order in which a longer week takes them up. A game or a level passes over those that it does not have.
_ALWAYS = (WRITE, "predict", "debug")
_THEN = ("shorten", WRITE, "fill", "choose", "back", WRITE)
_IN_REVIEWS = ("fill", "choose", "back")


class Lesson(NamedTuple):
    """A new topic has one level. A review has the last few, and takes up other tasks."""

    game: str
    levels: Sequence[int]
    tasks: Sequence[str] = _ALWAYS + _THEN


def _lessons(game: str, levels: Sequence[int], weeks: int) -> Iterator[Lesson]:
    """No level is skipped, since each builds on the last. Spare weeks are reviews, spaced evenly up to the end."""
    spare, reviews = max(weeks - len(levels), 0), 0
    for met, level in enumerate(levels[:weeks], 1):
        yield Lesson(game, [level])
        while reviews < met * spare // len(levels):
            turn, reviews = reviews % len(_IN_REVIEWS), reviews + 1
            others = _IN_REVIEWS[turn:] + _IN_REVIEWS[:turn]
            yield Lesson(game, levels[:met][-_LEVELS_REVIEWED:], (*_ALWAYS, *others, WRITE, "shorten", WRITE))


def syllabus(levels: Mapping[str, Sequence[int]], weeks: int) -> list[Lesson]:
    """A lesson for each week, given each game's levels. Each game is spread over the whole course."""
    shares = Counter[str]()

    def claim(game: str) -> tuple[bool, float]:
        spare = shares[game] - len(levels[game])
        return (True, spare) if spare >= 0 else (False, (shares[game] + 0.5) / _WEEKS_IN_EIGHT[game])

    for _ in range(weeks):
        shares[min(levels, key=claim)] += 1
    paced = [
        (index / shares[game], lesson)
        for game in levels
        for index, lesson in enumerate(_lessons(game, levels[game], shares[game]))
    ]
    return [lesson for _, lesson in sorted(paced, key=lambda pair: pair[0])]


def regrouped(groups: Sequence[Sequence[_Item]], count: int) -> list[Sequence[_Item]]:
    """The same items in `count` groups, by joining the smallest neighbours or by halving the largest group."""
    found = list(groups)
    while len(found) > count:
        sizes = [len(one) + len(other) for one, other in itertools.pairwise(found)]
        at = sizes.index(min(sizes))
        found[at : at + 2] = [[*found[at], *found[at + 1]]]
    while len(found) < count:
        at, largest = max(enumerate(found), key=lambda pair: len(pair[1]))
        found[at : at + 1] = largest[: len(largest) // 2], largest[len(largest) // 2 :]
    return found
