"""Reading what people save and type, and writing files whole or not at all."""

import os
import secrets
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from solver.errors import InputError, LimitError

MAX_FILE_BYTES = 10_000_000
_SAVE_AS_UTF8 = 'the file is not UTF-8 text; save it again with the encoding "UTF-8" (in a spreadsheet, "CSV UTF-8")'


def read_stream(stream: BinaryIO, source: str) -> str:
    """The text of a UTF-8 stream, without its byte-order mark."""
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise LimitError("the file is larger than the limit of 10 MB", source)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(_SAVE_AS_UTF8, source, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise InputError(_SAVE_AS_UTF8, source)
    return text


def read_file(path: str | Path) -> str:
    """The text of a UTF-8 file."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", str(path)) from None


def fold(text: str) -> str:
    """The text with full-width characters and odd spaces made ordinary."""
    return unicodedata.normalize("NFKC", text)


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and move them in only when all are complete."""
    drafts = {path: path.parent / f".frogmill-{secrets.token_hex(6)}.part" for path in contents}
    try:
        for path, draft in drafts.items():
            if path.is_dir():
                raise InputError("cannot write the file: it is a folder", str(path))
            with draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write the file: {error.strerror}", str(path)) from None
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
