"""Where a pack's files go. A pack's puzzles may be the only copy, so nothing is replaced unless asked."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solver.babbage.game.file.reader import read_game
from solver.babbage.game.rules.deal import Deal
from solver.errors import InputError
from solver.messages import Message
from solver.text import check_writable, read_file


class PackFiles(NamedTuple):
    """A pack's files. `manifest` is None where the manifest being reprinted already lies beside the PDF."""

    pdf: Path
    teacher_pdf: Path
    manifest: Path | None

    def taken(self) -> list[Path]:
        return [path for path in self if path and os.path.lexists(path)]


def teacher_file_of(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-teacher.pdf")


def _numbered(stem: str, suffix: str) -> Iterator[str]:
    return (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in itertools.count(1))


def _holds(path: Path, deal: Deal) -> bool:
    try:
        return path.is_file() and read_game(read_file(path), box=deal.box).deal == deal
    except InputError:
        return False


def game_file_of(pdf: Path, deal: Deal) -> Path:
    """The first name that is free or holds this game already. A game file is never replaced: it may hold play."""
    paths = map(pdf.with_name, _numbered(f"{pdf.stem}-game", ".txt"))
    return next(path for path in paths if not os.path.lexists(path) or _holds(path, deal))


def _beside(pdf: Path, reprinting: Path | None) -> PackFiles:
    manifest = pdf.with_suffix(".json")
    is_source = reprinting and all(map(os.path.exists, (manifest, reprinting))) and manifest.samefile(reprinting)
    return PackFiles(pdf, teacher_file_of(pdf), None if is_source else manifest)


def choose_files(path: str | Path | None, *, force: bool = False, reprinting: Path | None = None) -> PackFiles:
    """The files for a PDF at `path`. For a folder, or for no path, they take the first name that is free.

    A place that cannot be written to is refused.
    """
    pdf = Path() if path is None else Path(path)
    is_folder = os.path.isdir(pdf) or str(path).endswith(("/", os.sep))  # noqa: PTH112
    if not is_folder and pdf.suffix.lower() not in ("", ".pdf"):
        raise InputError(Message("pack.files.not_pdf"), str(pdf))
    if not os.path.isdir(folder := pdf if is_folder else pdf.parent):  # noqa: PTH112
        raise InputError(Message("pack.files.no_folder"), str(folder))
    if is_folder:
        names = _numbered(reprinting.stem if reprinting else "pack", ".pdf")
        files = next(files for name in names if not (files := _beside(pdf / name, reprinting)).taken())
    else:
        files = _beside(pdf if pdf.suffix else pdf.with_suffix(".pdf"), reprinting)
    if (taken := files.taken()) and not force:
        raise InputError(Message("pack.files.exists"), str(taken[0]))
    for file in filter(None, files):
        check_writable(file)
    return files
