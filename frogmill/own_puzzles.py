"""The puzzles that a user brings to a pack, which may be of either game."""

import itertools
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.babbage.loading import STANDARD_INPUT, is_file, load_questions
from frogmill.shipped import shipped_files
from frogmill.turtles.loading import load_boards
from generator.packs.own import Own, OwnPuzzle
from generator.packs.request import MAX_PUZZLES
from solver.babbage.box import Box
from solver.babbage.reader import read_questions
from solver.errors import InputError, LimitError
from solver.text import fold, read_file, read_stream
from solver.turtles.notation import read_boards

_ROUND_ID = r"[NQ][-‐‑–—− ]?[0-9A-Z]{4}[-‐‑–—− 0-9A-Z]*"
_ABOUT_ROUNDS = re.compile(rf'\A\s*{_ROUND_ID}$|^[ \t]*(patrons|subroutine|start)[ \t]*=|"round"\s*:', re.I | re.M)


def _in_text(text: str, source: str, box: Box) -> Iterable[OwnPuzzle | InputError]:
    if source.lower().endswith(".toml") or _ABOUT_ROUNDS.search(fold(text).replace("\r", "\n")):
        return read_questions(text, source=source, box=box)
    return read_boards(text, source=source)


def _in_source(source: str | Path, box: Box) -> Iterable[OwnPuzzle | InputError]:
    if source == "-":
        return _in_text(read_stream(sys.stdin.buffer, STANDARD_INPUT), STANDARD_INPUT, box)
    if is_file(source):
        return _in_text(read_file(source), str(source), box)
    name = str(source)
    if name.lower() not in shipped_files("turtles") and (
        name.lower() in shipped_files("babbage") or re.fullmatch(rf"{_ROUND_ID}|.*\.toml", fold(name), re.I)
    ):
        return load_questions(name, box=box)
    return load_boards(name)


def _labelled(items: Iterable[OwnPuzzle | str | Path], box: Box) -> Iterator[Own]:
    for place, item in enumerate(items, 1):
        if not isinstance(item, str | Path):
            yield Own(item, f"puzzle {place}")
            continue
        found = list(itertools.islice(_in_source(item, box), MAX_PUZZLES + 1))
        for number, puzzle in enumerate(found, 1):
            if isinstance(puzzle, InputError):
                raise puzzle
            source = STANDARD_INPUT if item == "-" else str(item)
            yield Own(puzzle, f"{source}, puzzle {number}" if len(found) > 1 else source)


def own_puzzles(items: Iterable[OwnPuzzle | str | Path], box: Box) -> list[Own]:
    """Every puzzle of every item. The first bad one raises, since a pack with a puzzle left out is a wrong pack."""
    puzzles = list(itertools.islice(_labelled(items, box), MAX_PUZZLES + 1))
    if len(puzzles) > MAX_PUZZLES:
        raise LimitError(f"there are more than {MAX_PUZZLES:,} puzzles, which is the limit for a pack")
    return puzzles
