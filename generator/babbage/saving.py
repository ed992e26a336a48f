"""Saving puzzles as round files, one to a file."""

import itertools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.babbage.puzzle import Puzzle
from generator.files import write_whole
from solver.errors import InputError


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"cannot use this as a folder for the puzzles: {cause}", str(folder)) from None


def write_named(puzzles: Mapping[str, Puzzle], folder: Path) -> list[Path]:
    make_folder(folder)
    contents = {folder / f"{name}.toml": puzzle.to_text().encode() for name, puzzle in puzzles.items()}
    write_whole(contents)
    return list(contents)


def save_puzzles(puzzles: Iterable[Puzzle], folder: str | Path) -> list[Path]:
    """Write `round-001.toml` and so on in a folder, which is made if need be. Names that are taken are passed over."""
    names = (f"round-{number:03}" for number in itertools.count(1))
    free = (name for name in names if not os.path.lexists(Path(folder, f"{name}.toml")))
    return write_named(dict(zip(free, puzzles, strict=False)), Path(folder))
