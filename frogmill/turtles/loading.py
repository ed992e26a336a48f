"""Boards from wherever a user keeps them: files, standard input, the command line, IDs and the shipped puzzles."""

from collections.abc import Iterator
from pathlib import Path

from frogmill.sources import FILE_ENDING, identified, is_readable, name_of, read_source, shipped_files
from solver import ids
from solver.batches import the_only
from solver.errors import InputError
from solver.turtles.notation.ids import board_from_id
from solver.turtles.notation.lines import is_board_like
from solver.turtles.notation.reader import read_boards
from solver.turtles.rules.board import Board, Layout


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
    return the_only(load_boards(source), "board", str(source))


def _boards_of(source: str | Path) -> Iterator[Board | Layout | InputError]:
    name = name_of(source)
    if is_readable(source):
        return read_boards(read_source(source), source=name)
    if _is_inline(name):
        return (_without_line(found, name) for found in read_boards(name, source=_shortened(name)))
    if shipped := shipped_files("turtles").get(name.lower()):
        return read_boards(read_source(shipped), source=name)
    return iter([identified(name, board_from_id, "turtles")])


def _is_inline(source: str) -> bool:
    """Whether an argument that names no file is meant as a board. A path such as `../..` is all board symbols too."""
    looks_like_path = FILE_ENDING.search(source) or not source.strip("./")
    return "\n" in source or (is_board_like(source) and not looks_like_path and not ids.kind_of(source))


def _shortened(source: str) -> str:
    return repr(source if len(source) <= 80 else source[:77] + "...")


def _without_line(found: Board | Layout | InputError, source: str) -> Board | Layout | InputError:
    if isinstance(found, InputError) and "\n" not in source:
        return type(found)(found.cause, found.source)
    return found
