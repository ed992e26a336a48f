"""Reading what people save and type, and writing files whole or not at all."""

import contextlib
import os
import stat
import unicodedata
from collections.abc import Iterator, Mapping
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


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(Message("file.unwritable", reason=error.strerror), str(path)) from None


def _beside(path: Path, ending: str) -> Path:
    return path.parent / f".frogmill-{os.urandom(6).hex()}.{ending}"


def _move(source: Path, target: Path, place: Path) -> None:
    """Rename a file to or from its place. Windows refuses while another program has the one there open."""
    with _writing(place):
        try:
            source.replace(target)
        except PermissionError:
            raise InputError(Message("file.in_use"), str(place)) from None


def check_writable(path: Path) -> None:
    """Refuse a place where `write_whole` would fail, by trying it. Nothing is changed."""
    with _writing(path):
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise InputError(Message("file.no_folder"), str(path))
        (probe := _beside(path, "part")).touch()
        probe.unlink()
        with contextlib.suppress(FileNotFoundError):
            if not stat.S_ISREG(mode := path.stat().st_mode):
                raise InputError(Message("file.write_to_folder" if stat.S_ISDIR(mode) else "file.device"), str(path))
            _move(path, path, path)


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write all the files or none. Each is drafted beside its place, and an old one is kept until the last is in."""
    drafts = {path: _beside(path, "part") for path in contents}
    undoable = set(list(contents)[:-1])  # the last move completes the whole
    old = {path: _beside(path, "old") for path in undoable if os.path.lexists(path)}
    with contextlib.ExitStack() as undo:
        for path, draft in drafts.items():
            check_writable(path)
            undo.callback(draft.unlink, missing_ok=True)
            with _writing(path), draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            if path in old:
                _move(path, old[path], path)
                undo.callback(old[path].replace, path)
            elif path in undoable:
                undo.callback(path.unlink, missing_ok=True)
            _move(draft, path, path)
        undo.pop_all()
    for file in old.values():
        file.unlink()
