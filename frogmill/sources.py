"""What an argument stands for: standard input, a file, a pack's puzzle, a shipped one, an ID or a board on one line."""

import functools
import json
import os
import re
import sys
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solver import ids
from solver.errors import InputError
from solver.messages import Message
from solver.text import PDF_MARK, read_file, read_stream

if TYPE_CHECKING:
    from generator.kinds.base import Kind

STANDARD_INPUT = "standard input"
ID_LETTERS = {"turtles": (*ids.BOARD_KINDS, ids.BOARD_QUESTION), "babbage": ids.NUMBER_KINDS}
_FILE_ENDING = re.compile(r"\.(txt|csv|tsv|json|jsonl|md|toml|pdf)$", re.IGNORECASE)
_BEFORE_A_NUMBER = re.compile(r"[:：#＃](?=([-–—－\w\s.,:：#＃]{0,40})\Z)")


class Source(NamedTuple):
    """`name` is what messages call it. A `typed` text is the argument itself, so it has no line numbers.

    A `whole` one, from a pack or shipped, leaves nothing for the saved box to fill in.
    """

    text: str
    name: str
    whole: bool = False
    typed: bool = False


@functools.cache
def shipped_files(game: str) -> dict[str, Path]:
    """Each shipped puzzle's file, by its short name: the file's name without the ending."""
    folder = Path(str(resources.files("frogmill_puzzles"))) / game
    return {path.stem: path for path in sorted(folder.rglob("*")) if path.suffix in (".txt", ".toml")}


def is_readable(argument: str | Path) -> bool:
    """A `Path` always is. A folder is not, so it may share a shipped puzzle's name without hiding it."""
    # Unlike Path.exists, this accepts any text, such as a board too long to be a file's name.
    is_file = os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112
    return is_file or isinstance(argument, Path) or argument == "-"


def name_of(argument: str | Path) -> str:
    return STANDARD_INPUT if argument == "-" else str(argument)


def text_of(argument: str | Path) -> str:
    """Of a file, or of standard input."""
    if argument != "-":
        return read_file(argument)
    if sys.stdin is None:
        raise InputError(Message("file.closed"), STANDARD_INPUT)
    return read_stream(sys.stdin.buffer, STANDARD_INPUT)


def split_number(argument: str | Path) -> tuple[str, str] | None:
    """The file and the label in `pack.json:B3`, unless a file has that very name."""
    for mark in () if is_readable(argument) else _BEFORE_A_NUMBER.finditer(str(argument)):
        file = mark.string[: mark.start()].strip()
        if os.path.isfile(file) or file.lower().endswith((".json", ".pdf")):  # noqa: PTH113
            return file, mark[1]
    return None


def pack_puzzle(argument: str | Path) -> "Kind | None":
    """The puzzle that an argument such as `pack.json:3` names, if it has that form."""
    if not (parts := split_number(argument)):
        return None
    from frogmill.numbered import puzzle_in

    file, label = parts
    try:
        if not (text := read_file(file)).lstrip("\ufeff \t\r\n").startswith("{"):
            stem = os.path.splitext(file)[0].removesuffix("-teacher") if text.startswith(PDF_MARK) else "PACK"  # noqa: PTH122
            raise InputError(Message("numbered.no_manifest", example=f"{stem}.json:{label}"))
        return puzzle_in(text, file, label)
    except InputError as error:
        raise error.at(str(argument)) from None


def resolved(argument: str | Path, games: Sequence[str]) -> Source:
    """The text that an argument stands for. `games` are those whose puzzles are wanted, and so come first."""
    name = name_of(argument)
    if is_readable(argument):
        return Source(text_of(argument), name)
    if puzzle := pack_puzzle(name):
        return Source(json.dumps(puzzle.record), name, whole=True, typed=True)
    if _is_board(name):
        return Source(name, repr(name if len(name) <= 80 else name[:77] + "..."), typed="\n" not in name)
    for game in (*games, *ID_LETTERS):
        if shipped := shipped_files(game).get(name.lower()):
            return Source(read_file(shipped), name, whole=True)
    if os.path.isdir(name):  # noqa: PTH112
        raise InputError(Message("file.folder"), name)
    if ids.kind_of(name):
        return Source(ids.spell(*ids.read(name)), name, typed=True)
    hyphened = f"{name[:1]}-{name[1:]}"
    if ids.is_id(hyphened) and any(ids.kind_of(hyphened) in ID_LETTERS[game] for game in games):
        return Source(hyphened, name, typed=True)
    raise InputError(_not_found(name, games), name[:200] or "''")


def _is_board(name: str) -> bool:
    """Whether an argument that names no file is meant as a board. A path such as `../..` is all board symbols too."""
    from solver.turtles.notation.lines import is_board_like

    looks_like_path = _FILE_ENDING.search(name) or not name.strip("./")
    return "\n" in name or (is_board_like(name) and not looks_like_path and not ids.kind_of(name))


def _not_found(name: str, games: Sequence[str]) -> Message:
    import difflib

    if _FILE_ENDING.search(name) or not games:
        cause = Message("file.absent")
    else:
        cause = Message("file.nor_board") if "turtles" in games else Message("file.nor_round")
    close = difflib.get_close_matches(name[:80].lower(), [each for game in games for each in shipped_files(game)], n=1)
    return Message("file.did_you_mean", cause=cause, name=close[0]) if close else cause
