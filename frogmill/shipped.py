"""The ready-made puzzles, by their short names."""

import functools
from importlib import resources
from pathlib import Path
from typing import Literal


@functools.cache
def shipped_files(game: Literal["turtles", "babbage"]) -> dict[str, Path]:
    """Each shipped puzzle's file, by its short name: the file's name without the ending."""
    folder = Path(str(resources.files("frogmill_puzzles"))) / game
    return {path.stem: path for path in sorted(folder.rglob("*")) if path.suffix in (".txt", ".toml")}
