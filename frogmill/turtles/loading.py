"""Boards from text, or from wherever a user keeps them."""

from collections.abc import Iterator
from pathlib import Path

from frogmill.reading import BOARDS
from solver.batches import the_only
from solver.errors import InputError
from solver.turtles.rules.board import Board, Layout


def load_boards(*sources: str | Path) -> Iterator[Board | Layout | InputError]:
    """Every board of every source in order, with an error in the place of each bad one.

    A source is a file, `-` for standard input, a shipped puzzle's name, an ID, a board on one line,
    or a pack's puzzle such as `pack.json:3`.
    A `Path` is always a file. For text from someone else use `read_boards`, which opens no files.
    """
    return BOARDS.load(*sources)


def load_board(source: str | Path) -> Board | Layout:
    """The one board of a source that `load_boards` takes."""
    return the_only(BOARDS.load(source), "board", str(source))


def read_boards(text: str, *, source: str | None = None) -> Iterator[Board | Layout | InputError]:
    """Each board or ID in a text, with an error in the place of each bad one. No file is ever opened.

    `source` names the text in errors. If it ends in `.csv` or `.tsv`, the text is read as a spreadsheet.
    """
    return BOARDS.read(text, source)


def read_board(text: str, *, source: str | None = None) -> Board | Layout:
    """The one board or ID in a text. No file is ever opened."""
    return the_only(BOARDS.read(text, source), "board", source)
