"""Where a pack's files go. A pack's puzzles may be the only copy, so nothing is replaced unless asked."""

import itertools
import os
from pathlib import Path
from typing import NamedTuple

from solver.babbage.game.file.reader import read_game
from solver.babbage.game.rules.deal import Deal
from solver.errors import InputError
from solver.messages import Message
from solver.text import check_writable, read_file


class PackFiles(NamedTuple):
    """A pack's files. `manifest` is None where the manifest being reprinted already lies beside the PDF.

    `game` is None unless there is a game, and it is not there yet.
    """

    pdf: Path
    teacher_pdf: Path
    manifest: Path | None
    game: Path | None

    def taken(self) -> list[Path]:
        return [path for path in self if path and os.path.lexists(path)]


def teacher_file_of(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-teacher.pdf")


def _holds(path: Path, deal: Deal) -> bool:
    """Such a file is kept, with any play that has been typed into it."""
    try:
        return read_game(read_file(path), box=deal.box).deal == deal
    except InputError:
        return False


def _beside(pdf: Path, reprinting: Path | None, deal: Deal | None) -> PackFiles:
    manifest = pdf.with_suffix(".json")
    is_source = reprinting and all(map(os.path.exists, (manifest, reprinting))) and manifest.samefile(reprinting)
    game = pdf.with_name(f"{pdf.stem}-game.txt")
    is_new = deal and not (os.path.isfile(game) and _holds(game, deal))  # noqa: PTH113
    return PackFiles(pdf, teacher_file_of(pdf), None if is_source else manifest, game if is_new else None)


def choose_files(
    path: str | Path | None, *, force: bool = False, reprinting: Path | None = None, deal: Deal | None = None
) -> PackFiles:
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
        stem = reprinting.stem if reprinting else "pack"
        names = (f"{stem}-{number}.pdf" if number > 1 else f"{stem}.pdf" for number in itertools.count(1))
        files = next(files for name in names if not (files := _beside(pdf / name, reprinting, deal)).taken())
    else:
        files = _beside(pdf if pdf.suffix else pdf.with_suffix(".pdf"), reprinting, deal)
    if (taken := files.taken()) and not force:
        raise InputError(Message("pack.files.exists"), str(taken[0]))
    for file in filter(None, files):
        check_writable(file)
    return files
