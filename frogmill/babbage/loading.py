"""Rounds from wherever a user keeps them: files, standard input, IDs and the shipped puzzles."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from frogmill.sources import identified, is_readable, name_of, read_source, shipped_files
from solver.babbage.notation.missing_tile import MissingTile, Question, question_from_id
from solver.babbage.notation.round_file import read_questions
from solver.babbage.rules.round import DEFAULT_BOX, Box, Round
from solver.babbage.search.solution import solve_missing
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


def as_round(question: Question | InputError) -> Round | InputError:
    """Where a plain round is wanted, a missing-tile puzzle stands for its round with the answer put in."""
    if not isinstance(question, MissingTile):
        return question
    try:
        return question.filled(solve_missing(question).only_answer())
    except InputError as error:
        return error


def read_rounds(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round in the text, with an error in the place of each bad one. This opens no files."""
    return map(as_round, read_questions(text, source=source, box=box))


def read_round(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Round:
    """The round in the text of a round file, an ID or a JSON object. This opens no files."""
    return the_only(read_rounds(text, source=source, box=box), "round", source)
