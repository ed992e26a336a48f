"""Rounds from wherever a user keeps them: files, standard input, IDs and the shipped puzzles."""

from collections.abc import Iterator
from pathlib import Path

from frogmill.reading import ROUNDS
from solver.babbage.notation.missing_tile import MissingTile, Question
from solver.babbage.rules.round import DEFAULT_BOX, Box, Round
from solver.babbage.search.solution import solve_missing
from solver.batches import the_only
from solver.errors import InputError


def load_rounds(*sources: str | Path, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round of every source in order, with an error in the place of each bad one.

    A source is a file, `-` for standard input, a shipped puzzle's name or an ID. A `Path` is always a file.
    The box fills in what a file leaves out. For text from someone else use `read_rounds`, which opens no files.
    """
    return map(_as_round, ROUNDS.load(*sources, box=box))


def load_round(source: str | Path, *, box: Box = DEFAULT_BOX) -> Round:
    """The one round of a source that `load_rounds` takes."""
    return the_only(load_rounds(source, box=box), "round", str(source))


def _as_round(question: Question | InputError) -> Round | InputError:
    """Where a plain round is wanted, a missing-tile puzzle stands for its round with the answer put in."""
    if not isinstance(question, MissingTile):
        return question
    try:
        return question.filled(solve_missing(question).only_answer())
    except InputError as error:
        return error


def read_rounds(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round in the text, with an error in the place of each bad one. This opens no files."""
    return map(_as_round, ROUNDS.read(text, source, box))


def read_round(text: str, *, source: str | None = None, box: Box = DEFAULT_BOX) -> Round:
    """The round in the text of a round file, an ID or a JSON object. This opens no files."""
    return the_only(read_rounds(text, source=source, box=box), "round", source)
