"""Puzzles going in and out, as text, ID and picture."""

import base64
import contextlib
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice, starmap
from typing import TYPE_CHECKING, Literal, TypeVar

from frogmill import InputError, LimitError, babbage, turtles
from frogmill.reading import BOARDS, read_puzzles
from frogmill.turtles import Board, Layout
from frogmill.web.handlers.requests import PuzzleText, Record, Report, Request
from solver import ids
from solver.assumptions import listening
from solver.babbage.rules.round import require_cards
from solver.errors import placed
from solver.limits import Deadline
from solver.messages import Message
from solver.text import fold
from solver.turtles.rules.board import MAX_JEWELS

if TYPE_CHECKING:
    from generator.packs.own import OwnPuzzle

_Puzzle = TypeVar("_Puzzle")
MAX_PUZZLES = 1000
_LONGEST_LIST = 200 * MAX_PUZZLES  # characters
_PNG_HEADER_BYTES = 33


class Reading(Request, frozen=True):
    text: str
    spreadsheet: bool = False

    @property
    def source(self) -> str | None:
        return "text.csv" if self.spreadsheet else None


class Drawing(Request, frozen=True):
    board: PuzzleText
    format: Literal["png", "svg"] = "png"


def board_record(board: Board | Layout) -> Record:
    return {
        "board": str(board),
        "name": board.name or None,
        "id": turtles.board_id(board),
        "text": turtles.board_text(board),
    }


def box(request: Request, deadline: Deadline, report: Report) -> Record:
    """The tiles and jewels in one box, where four turtles usually start, and the set-ups for two, three and four."""
    tiles = {tile.name.lower(): count for tile, count in turtles.BOX_TILES.items()}
    layouts = [str(turtles.standard_layout(players)) for players in (2, 3, 4)]
    return {"tiles": tiles, "jewels": MAX_JEWELS, "layout": layouts[-1], "layouts": layouts}


def read_boards(reading: Reading, deadline: Deadline, report: Report) -> Record:
    with noting() as notes:
        boards = _all(BOARDS.read(reading.text, reading.source), "page.refusal.too_many_boards")
    return {"boards": [board_record(board) for board in boards], "notes": notes}


def read(reading: Reading, deadline: Deadline, report: Report) -> Record:
    """The puzzles of either game in a text. What a round leaves out comes from the owner's saved box."""
    typed = _typed_ids(reading.text)
    with noting() as notes:
        found = read_puzzles(typed) if typed else read_puzzles(reading.text, reading.source, babbage.load_box())
        return {"puzzles": [_puzzle_record(puzzle) for puzzle in _all(found, "read.too_many")], "notes": notes}


@contextlib.contextmanager
def noting() -> Iterator[list[Record]]:
    """What the readers assume meanwhile, each with its line."""
    notes: list[Record] = []
    with listening(lambda what, _, line: notes.append(placed(what, None, line).to_json())):
        yield notes


def _typed_ids(text: str) -> str | None:
    """If the text is nothing but IDs, those without the stray spaces, lost dashes and full stops of a keyboard."""
    if len(text) > _LONGEST_LIST or re.search(r"\s[A-Z][a-z]{2}", text):  # a name may pass the check by chance
        return None
    lines = [re.sub(r"[\s\-‐-―−]", "", fold(line)).rstrip(".,;。") for line in text.splitlines()]
    tidy = [line and f"{line[0]}-{line[1:]}" for line in lines]
    return "\n".join(tidy) if all(ids.is_id(line) for line in tidy if line) else None


def _all(found: Iterable[_Puzzle | InputError], too_many: str) -> list[_Puzzle]:
    puzzles = []
    for puzzle in islice(found, MAX_PUZZLES + 1):
        if isinstance(puzzle, InputError):
            raise InputError(puzzle.cause, line=puzzle.line)
        puzzles.append(puzzle)
    if len(puzzles) > MAX_PUZZLES:
        raise LimitError(Message(too_many, most=f"{MAX_PUZZLES:,}"))
    return puzzles


def _puzzle_record(puzzle: "OwnPuzzle") -> Record:
    if isinstance(puzzle, turtles.Question):
        return board_record(puzzle.board) | {"task": puzzle.task.value, "question_id": puzzle.id}
    if isinstance(puzzle, babbage.SheetQuestion):
        return _puzzle_record(puzzle.round) | {"task": puzzle.task, "question_id": puzzle.id}
    if isinstance(puzzle, babbage.MissingTile):
        return {"id": puzzle.id, "name": puzzle.round.name}
    if isinstance(puzzle, babbage.Round):
        require_cards(puzzle)
        return {"id": babbage.round_id(puzzle), "name": puzzle.name}
    return board_record(puzzle)


def draw(drawing: Drawing, deadline: Deadline, report: Report) -> Record:
    """The picture carries the board's ID and its text out of sight. The page looks for these marks to open it again."""
    board = turtles.read_board(drawing.board)
    marks = {
        "Comment": f"frogmill-board:{turtles.board_id(board)};",
        "Source": f"frogmill-text:{drawing.board.encode().hex()};",
    }
    if drawing.format == "svg":
        picture = (turtles.draw_svg(board) + "".join(f"<!-- {mark} -->\n" for mark in marks.values())).encode()
    else:
        png = turtles.draw_png(board)
        picture = png[:_PNG_HEADER_BYTES] + b"".join(starmap(_png_text, marks.items())) + png[_PNG_HEADER_BYTES:]
    return {"base64": base64.b64encode(picture).decode()}


def _png_text(keyword: str, text: str) -> bytes:
    data = f"{keyword}\0{text}".encode()
    return len(data).to_bytes(4) + b"tEXt" + data + zlib.crc32(b"tEXt" + data).to_bytes(4)
