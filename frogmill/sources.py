"""What an argument can stand for in both games: standard input, a file, a shipped puzzle or an ID."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import Literal, TypeVar

from solver import ids
from solver.errors import InputError
from solver.text import read_file, read_stream

_Puzzle = TypeVar("_Puzzle")
Game = Literal["turtles", "babbage"]
STANDARD_INPUT = "standard input"
FILE_ENDING = re.compile(r"\.(txt|csv|tsv|json|jsonl|md|toml)$", re.IGNORECASE)


@functools.cache
def shipped_files(game: Game) -> dict[str, Path]:
    """Each shipped puzzle's file, by its short name: the file's name without the ending."""
    folder = Path(str(resources.files("frogmill_puzzles"))) / game
    return {path.stem: path for path in sorted(folder.rglob("*")) if path.suffix in (".txt", ".toml")}


def is_file(source: str | Path) -> bool:
    """A `Path` always is. A folder is not, so it may share a shipped puzzle's name without hiding it."""
    # Unlike Path.exists, this accepts any text, such as a board too long to be a file's name.
    return isinstance(source, Path) or (os.path.exists(source) and not os.path.isdir(source))  # noqa: PTH110, PTH112


def is_readable(source: str | Path) -> bool:
    return source == "-" or is_file(source)


def name_of(source: str | Path) -> str:
    """What messages call it."""
    return STANDARD_INPUT if source == "-" else str(source)


def read_source(source: str | Path) -> str:
    """The text of a file, or of standard input for `-`."""
    if source != "-":
        return read_file(source)
    if sys.stdin is None:
        raise InputError("it is closed", STANDARD_INPUT)
    return read_stream(sys.stdin.buffer, STANDARD_INPUT)


def identified(name: str, from_id: Callable[[str], _Puzzle], game: Game) -> _Puzzle:
    """The puzzle of an ID, which is all that is left for an argument to be. Otherwise the error says what was tried."""
    if os.path.isdir(name):  # noqa: PTH112
        raise InputError("this is a folder; name the files in it instead", name)
    if ids.kind_of(name):
        return from_id(name)
    with contextlib.suppress(InputError):
        return from_id(f"{name[:1]}-{name[1:]}")  # typed without its hyphens

    import difflib

    cause = "there is no such file"
    if not FILE_ENDING.search(name):
        cause += f", and it is not {'a board, ' * (game == 'turtles')}a puzzle ID or the name of a shipped puzzle"
    if close := difflib.get_close_matches(name[:80].lower(), shipped_files(game), n=1):
        cause += f"; did you mean the shipped puzzle {close[0]}?"
    raise InputError(cause, name[:200] or "''")
