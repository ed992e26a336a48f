"""Rounds from text or from wherever a user keeps them, and the saved box that fills in what they leave out."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from frogmill.reading import ROUNDS
from solver.babbage.notation.missing_tile import MissingTile, Question
from solver.babbage.notation.round_file import box_text, parse_box
from solver.babbage.notation.sheet_question import SheetQuestion
from solver.babbage.rules.round import DEFAULT_BOX, Box, Round
from solver.babbage.search.solution import solve_missing
from solver.batches import the_only
from solver.errors import InputError
from solver.messages import Message
from solver.text import read_file, write_whole


def load_rounds(*sources: str | Path, box: Box = DEFAULT_BOX) -> Iterator[Round | InputError]:
    """Every round of every source in order, with an error in the place of each bad one.

    A source is a file, `-` for standard input, a shipped puzzle's name, an ID or a pack's puzzle such as
    `pack.json:3`. A `Path` is always a file.
    The box fills in what a file leaves out. For text from someone else use `read_rounds`, which opens no files.
    """
    return map(_as_round, ROUNDS.load(*sources, box=box))


def load_round(source: str | Path, *, box: Box = DEFAULT_BOX) -> Round:
    """The one round of a source that `load_rounds` takes."""
    return the_only(load_rounds(source, box=box), "round", str(source))


def _as_round(question: Question | InputError) -> Round | InputError:
    """Where a plain round is wanted, a missing-tile puzzle stands for its round with the answer put in."""
    if isinstance(question, SheetQuestion):
        return question.round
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


class SavedBox(NamedTuple):
    """A box and the file that holds it, if it is saved."""

    box: Box
    path: Path

    def to_json(self) -> dict[str, Any]:
        return {"saved": self.path.is_file(), "path": str(self.path), **self.box.to_json()}


def box_path() -> Path:
    """Where the box is saved. The environment variable FROGMILL_CONFIG_DIR moves its folder."""
    import platformdirs

    folder = os.environ.get("FROGMILL_CONFIG_DIR") or platformdirs.user_config_dir("frogmill", appauthor=False)
    return Path(folder) / "babbage-box.toml"


def load_box() -> Box:
    """The saved box, or frogmill's own reading of the game if none is saved."""
    path = box_path()
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises for a folder that may not be entered)
        return DEFAULT_BOX
    try:
        return parse_box(read_file(path), str(path))
    except InputError as error:
        cause = Message("file.bad_box", cause=error.cause)
        raise InputError(cause, error.source, error.line) from None


def save_box(box: Box | None) -> None:
    """Save the box for later commands, or with None remove the saved one."""
    path = box_path()
    try:
        if box is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole({path: box_text(box).encode()})
    except OSError as error:
        raise InputError(Message("file.box_unwritable", reason=error.strerror), str(path)) from None
