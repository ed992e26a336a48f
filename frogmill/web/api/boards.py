"""Boards going in and out, as text, ID and picture."""

import base64
import zlib
from itertools import islice
from typing import Literal

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from frogmill import InputError, LimitError, turtles
from frogmill.turtles import Board, Layout
from frogmill.web.api.body import Body, PuzzleText
from frogmill.web.job import Job, Record

MAX_BOARDS = 1000
_MARK = "frogmill-board:"  # the page looks for this in a picture that is opened
_PNG_HEADER_BYTES = 33


class Reading(Body, frozen=True):
    text: str
    spreadsheet: bool = False


class Drawing(Body, frozen=True):
    board: PuzzleText
    format: Literal["png", "svg"] = "png"


def board_record(board: Board | Layout) -> Record:
    return {
        "board": str(board),
        "name": board.name or None,
        "id": turtles.board_id(board),
        "text": turtles.board_text(board),
    }


async def box(request: Request) -> Response:
    """The tiles in one box, and where four turtles usually start."""
    tiles = {tile.name.lower(): count for tile, count in turtles.BOX_TILES.items()}
    return JSONResponse({"tiles": tiles, "layout": str(turtles.standard_layout())})


def read(reading: Reading, job: Job) -> Record:
    records = []
    found = turtles.read_boards(reading.text, source="text.csv" if reading.spreadsheet else None)
    for board in islice(found, MAX_BOARDS + 1):
        if isinstance(board, InputError):
            raise InputError(board.cause, line=board.line)
        records.append(board_record(board))
    if len(records) > MAX_BOARDS:
        raise LimitError(f"there are more boards than the limit of {MAX_BOARDS:,}")
    return {"boards": records}


def draw(drawing: Drawing, job: Job) -> Record:
    """The picture carries the board's ID out of sight, so that it can be opened again."""
    board = turtles.read_board(drawing.board)
    mark = f"{_MARK}{turtles.board_id(board)};"
    if drawing.format == "svg":
        picture = f"{turtles.draw_svg(board)}<!-- {mark} -->\n".encode()
    else:
        picture = _with_comment(turtles.draw_png(board), mark)
    return {"base64": base64.b64encode(picture).decode()}


def _with_comment(png: bytes, comment: str) -> bytes:
    data = b"Comment\0" + comment.encode()
    chunk = len(data).to_bytes(4) + b"tEXt" + data + zlib.crc32(b"tEXt" + data).to_bytes(4)
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]
