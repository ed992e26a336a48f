"""Rounds from wherever a user keeps them: files, standard input, IDs and the shipped puzzles."""

import contextlib
import difflib
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.shipped import shipped_files
from solver import ids
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.missing import Question, question_from_id
from solver.babbage.reader import as_round, read_questions, the_only
from solver.babbage.round import Round
from solver.errors import InputError
from solver.text import read_file, read_stream

STANDARD_INPUT = "standard input"


def load_rounds(*sources: str | Path, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round of every source in order, with an error in the place of each bad one.

    A source is a file, `-` for standard input, a shipped puzzle's name or an ID. A `Path` is always a file.
    The box fills in what a file leaves out. For text from someone else use `read_rounds`, which opens no files.
    """
    return map(as_round, load_questions(*sources, box=box))


def load_questions(*sources: str | Path, box: Box = DEFAULT_BOX) -> Iterator[Question | InputError]:
    """The same, but a missing-tile puzzle keeps its blank."""
    for source in sources:
        try:
            yield from _questions_of(source, box)
        except InputError as error:
            yield error


def load_round(source: str | Path, *, box: Box = DEFAULT_BOX) -> Round:
    """The one round of a source that `load_rounds` takes."""
    return the_only(load_rounds(source, box=box), str(source))


def read_standard_input() -> str:
    if sys.stdin is None:
        raise InputError("it is closed", STANDARD_INPUT)
    return read_stream(sys.stdin.buffer, STANDARD_INPUT)


def is_file(source: str | Path) -> bool:
    # Unlike Path.exists, this accepts any text, however long.
    return isinstance(source, Path) or os.path.exists(source)  # noqa: PTH110


def _questions_of(source: str | Path, box: Box) -> Iterable[Question | InputError]:
    if source == "-":
        return read_questions(read_standard_input(), source=STANDARD_INPUT, box=box)
    name = str(source)
    # A folder may share a shipped puzzle's name without hiding it.
    if isinstance(source, Path) or (is_file(name) and not Path(name).is_dir()):
        return read_questions(read_file(source), source=name, box=box)
    if shipped := shipped_files("babbage").get(name.lower()):
        return read_questions(read_file(shipped), source=name)
    if is_file(name):
        raise InputError("cannot read a folder; give the round files in it", name)
    if ids.kind_of(name):
        return [question_from_id(name)]
    with contextlib.suppress(InputError):
        return [question_from_id(f"{name[:1]}-{name[1:]}")]  # typed without its hyphens
    close = difflib.get_close_matches(name[:80].lower(), shipped_files("babbage"), n=1)
    advice = f"; did you mean the shipped puzzle {close[0]}?" if close else ""
    other = "" if "." in name else ", and it is not a puzzle ID or the name of a shipped puzzle"
    raise InputError(f"there is no such file{other}{advice}", name[:200] or "''")
