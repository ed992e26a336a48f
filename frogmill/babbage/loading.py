"""Rounds from wherever a user keeps them: files, standard input, IDs and the shipped puzzles."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.sources import identified, is_readable, name_of, read_source, shipped_files
from solver.babbage.box import DEFAULT_BOX, Box
from solver.babbage.missing import Question, question_from_id
from solver.babbage.reader import as_round, read_questions
from solver.babbage.round import Round
from solver.batches import the_only
from solver.errors import InputError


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
    return the_only(load_rounds(source, box=box), "round", str(source))


def _questions_of(source: str | Path, box: Box) -> Iterable[Question | InputError]:
    name = name_of(source)
    if is_readable(source):
        return read_questions(read_source(source), source=name, box=box)
    if shipped := shipped_files("babbage").get(name.lower()):
        return read_questions(read_source(shipped), source=name)
    return [identified(name, question_from_id, "babbage")]
