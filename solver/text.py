"""Reading what people save and type, and writing files whole or not at all."""

import os
import secrets
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from solver.errors import InputError, LimitError
from solver.messages import Message

MAX_FILE_BYTES = 10_000_000
PDF_MARK = "%PDF-"


def read_stream(stream: BinaryIO, source: str) -> str:
    """The text of a UTF-8 stream, without its byte-order mark. A PDF gives only the mark that it begins with."""
    data = stream.read(MAX_FILE_BYTES + 1)
    if data.startswith(PDF_MARK.encode()):
        return PDF_MARK
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(Message("file.too_large"), source)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(Message("file.not_utf8"), source, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise InputError(Message("file.not_utf8"), source)
    return text


def read_file(path: str | Path) -> str:
    """The text of a UTF-8 file."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as error:
        raise InputError(Message("file.unreadable", reason=error.strerror), str(path)) from None


def fold(text: str) -> str:
    """The text with full-width characters and odd spaces made ordinary."""
    return unicodedata.normalize("NFKC", text)


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and move them in only when all are complete."""
    drafts = {path: path.parent / f".frogmill-{secrets.token_hex(6)}.part" for path in contents}
    try:
        for path, draft in drafts.items():
            if path.is_dir():
                raise InputError(Message("file.write_to_folder"), str(path))
            with draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(Message("file.unwritable", reason=error.strerror), str(path)) from None
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
