"""The puzzles that a user brings to a pack, which may be of either game."""

import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.babbage.loading import load_questions
from frogmill.sources import is_readable, name_of, read_source, shipped_files
from frogmill.turtles.loading import load_boards
from generator.packs.own import Own, OwnPuzzle
from generator.packs.request import MAX_PUZZLES
from solver import ids
from solver.babbage.notation.round_file import read_questions
from solver.babbage.rules.round import Box
from solver.batches import all_good
from solver.errors import InputError, LimitError
from solver.text import fold
from solver.turtles.notation.reader import read_boards

_ROUND_KINDS = ("N", "Q")
_ROUND_FIELD = re.compile(r'^[ \t]*(patrons|subroutine|start)[ \t]*=|"round"\s*:', re.IGNORECASE | re.MULTILINE)


def _read(text: str, source: str, box: Box) -> Iterator[OwnPuzzle | InputError]:
    is_round = source.lower().endswith(".toml") or ids.kind_of(text) in _ROUND_KINDS or _ROUND_FIELD.search(fold(text))
    return read_questions(text, source=source, box=box) if is_round else read_boards(text, source=source)


def _in_text(text: str, source: str, box: Box) -> Iterator[OwnPuzzle | InputError]:
    """A list of IDs or of JSON records may mix the games, so each of its lines is read alone."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines or not all(ids.kind_of(line) or (line[0], line[-1]) == ("{", "}") for _, line in lines):
        yield from _read(text, source, box)
        return
    for number, line in lines:
        for found in _read(line, source, box):
            yield type(found)(found.cause, source, number) if isinstance(found, InputError) else found


def _in_source(source: str | Path, box: Box) -> Iterable[OwnPuzzle | InputError]:
    name = name_of(source)
    if is_readable(source):
        return _in_text(read_source(source), name, box)
    # Neither a board nor a turtle puzzle's ID can begin with the letter of a round's ID.
    is_round = name.lower() in shipped_files("babbage") or name.lower().endswith(".toml")
    if name.lower() not in shipped_files("turtles") and (is_round or fold(name).upper().startswith(_ROUND_KINDS)):
        return load_questions(name, box=box)
    return load_boards(name)


def _labelled(items: Iterable[OwnPuzzle | str | Path], box: Box) -> Iterator[Own]:
    for place, item in enumerate(items, 1):
        if not isinstance(item, str | Path):
            yield Own(item, f"puzzle {place}")
            continue
        found = list(itertools.islice(all_good(_in_source(item, box)), MAX_PUZZLES + 1))
        for number, puzzle in enumerate(found, 1):
            source = name_of(item)
            yield Own(puzzle, f"{source}, puzzle {number}" if len(found) > 1 else source)


def own_puzzles(items: Iterable[OwnPuzzle | str | Path], box: Box) -> list[Own]:
    """Every puzzle of every item. The first bad one raises, since a pack with a puzzle left out is a wrong pack."""
    puzzles = list(itertools.islice(_labelled(items, box), MAX_PUZZLES + 1))
    if len(puzzles) > MAX_PUZZLES:
        raise LimitError(f"there are more than {MAX_PUZZLES:,} puzzles, which is the limit for a pack")
    return puzzles
