"""Boards from wherever a user keeps them: files, standard input, the command line, IDs and the shipped puzzles."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeGuard

from frogmill.shipped import shipped_files
from solver import ids
from solver.errors import InputError
from solver.text import read_file, read_stream
from solver.turtles.board import Board, Layout
from solver.turtles.notation import board_from_id, read_board, read_boards
from solver.turtles.notation.lines import is_board_like
from solver.turtles.notation.reader import the_only

_FILE_ENDING = re.compile(r"\.(txt|csv|tsv|json|md)$", re.IGNORECASE)


def load_boards(*sources: str | Path) -> Iterator[Board | Layout | InputError]:
    """Every board of every source in order, with an error in the place of each bad one.

    A source is a file, `-` for standard input, a shipped puzzle's name, an ID or a board on one line.
    A `Path` is always a file. For text from someone else use `read_boards`, which opens no files.
    """
    for source in sources:
        try:
            yield from _boards_of(source)
        except InputError as error:
            yield error


def load_board(source: str | Path) -> Board | Layout:
    """The one board of a source that `load_boards` takes."""
    return the_only(load_boards(source), str(source))


def one_turtle(board: Board | Layout | str) -> Board:
    """The `Board` for text, an ID, or a layout that has a single turtle."""
    found = read_board(board) if isinstance(board, str) else board
    if isinstance(found, Board):
        return found
    if len(found.players) > 1:
        raise InputError(f"this needs a board with one turtle, not {len(found.players)}", found.name or None)
    return found.alone(found.players[0])


def is_shared(found: Board | Layout) -> TypeGuard[Layout]:
    """Whether it has more than one turtle."""
    return isinstance(found, Layout) and len(found.players) > 1


def _boards_of(source: str | Path) -> Iterator[Board | Layout | InputError]:
    if source == "-":
        if sys.stdin is None:
            raise InputError("it is closed", "standard input")
        return read_boards(read_stream(sys.stdin.buffer, "standard input"), source="standard input")
    # Unlike Path.exists, this accepts any text, such as a board too long to be a file's name.
    if isinstance(source, Path) or (os.path.exists(source) and not os.path.isdir(source)):  # noqa: PTH110, PTH112
        return read_boards(read_file(source), source=str(source))
    if _is_inline(source):
        return (_without_line(found, source) for found in read_boards(source, source=_shortened(source)))
    if shipped := shipped_files("turtles").get(source.lower()):
        return read_boards(read_file(shipped), source=source)
    if ids.kind_of(source):
        return iter([board_from_id(source)])
    with contextlib.suppress(InputError):
        return iter([board_from_id(f"{source[:1]}-{source[1:]}")])  # typed without its hyphens
    raise _not_found(source)


def _is_inline(source: str) -> bool:
    """Whether an argument that names no file is meant as a board. A path such as `../..` is all board symbols too."""
    looks_like_path = _FILE_ENDING.search(source) or not source.strip("./")
    return "\n" in source or (is_board_like(source) and not looks_like_path and not ids.kind_of(source))


def _shortened(source: str) -> str:
    return repr(source if len(source) <= 80 else source[:77] + "...")


def _without_line(found: Board | Layout | InputError, source: str) -> Board | Layout | InputError:
    if isinstance(found, InputError) and "\n" not in source:
        return type(found)(found.cause, found.source)
    return found


def _not_found(source: str) -> InputError:
    import difflib

    if os.path.isdir(source):  # noqa: PTH112
        return InputError("this is a folder; name the files in it instead", source)
    close = difflib.get_close_matches(source[:80].lower(), shipped_files("turtles"), n=1)
    advice = f"; did you mean the shipped puzzle {close[0]}?" if close else ""
    cause = "there is no such file"
    if not _FILE_ENDING.search(source):
        cause += ", and it is not a board, a puzzle ID or the name of a shipped puzzle"
    return InputError(cause + advice, source[:200] or "''")
