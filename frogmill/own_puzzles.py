"""The puzzles that a user brings to a pack, which may be of either game."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.reading import PUZZLES
from frogmill.sources import name_of
from generator.packs.choosing import Own, OwnPuzzle
from generator.packs.request import MAX_PUZZLES
from solver.babbage.rules.round import Box
from solver.batches import all_good
from solver.errors import LimitError
from solver.messages import Message


def _labelled(items: Iterable[OwnPuzzle | str | Path], box: Box) -> Iterator[Own]:
    for place, item in enumerate(items, 1):
        if not isinstance(item, str | Path):
            yield Own(item, Message("pack.own.place", number=place))
            continue
        found = list(itertools.islice(all_good(PUZZLES.load(item, box=box)), MAX_PUZZLES + 1))
        for number, puzzle in enumerate(found, 1):
            source = name_of(item)
            yield Own(puzzle, Message("pack.own.place_in", source=source, number=number) if len(found) > 1 else source)


def own_puzzles(items: Iterable[OwnPuzzle | str | Path], box: Box) -> list[Own]:
    """Every puzzle of every item. The first bad one raises, since a pack with a puzzle left out is a wrong pack."""
    puzzles = list(itertools.islice(_labelled(items, box), MAX_PUZZLES + 1))
    if len(puzzles) > MAX_PUZZLES:
        raise LimitError(Message("read.too_many", most=f"{MAX_PUZZLES:,}"))
    return puzzles
