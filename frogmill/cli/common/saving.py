"""Saving a command's work, so that none is lost and no file is replaced without a word."""

import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from frogmill.cli.common.output import say
from solver.errors import InputError
from solver.messages import Message
from solver.text import check_writable

_Saved = TypeVar("_Saved")


def check_new(path: Path, force: bool) -> None:
    """Before the work: the place can be written to, and holds no file unless that may be replaced."""
    check_writable(path)
    if path.exists() and not force:
        raise InputError(Message("file.exists"), str(path))


def save_or_keep(save: Callable[[Path], _Saved], path: Path) -> _Saved:
    """`save(path)`. If the place has gone bad since it was checked, that is an error, but the work is kept."""
    try:
        return save(path)
    except InputError:
        with contextlib.suppress(InputError, OSError):
            folder = Path(tempfile.mkdtemp(prefix="frogmill-"))
            save(folder / path.name.lstrip("."))
            say(f"The work is not lost: it is in {folder}")
        raise


def save_and_say(save: Callable[[Path], object], path: Path, done: str = "Wrote") -> None:
    replaces = path.is_file()
    save_or_keep(save, path)
    say(f"{done} {path}{', replacing the file that was there' * replaces}")
