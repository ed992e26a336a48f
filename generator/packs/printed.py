"""A finished pack, in memory."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.packs.files import choose_files, game_file_of
from generator.packs.manifest import Pack, blaming, manifest_text, puzzles_of
from generator.packs.pages.order import lay_out
from generator.packs.request import OnProgress, begin_stage
from generator.printing.document import Document, bind
from generator.printing.fonts import check_printable
from generator.printing.typeset import typeset_png
from solver.babbage.game.file.writer import game_text
from solver.errors import InputError, LimitError
from solver.limits import Deadline
from solver.messages import Message
from solver.text import write_whole

_DPI = range(10, 601)


@dataclass(frozen=True, kw_only=True)
class PrintedPack:
    """A pack's files as bytes. `unproved` has the IDs of the puzzles whose par is printed as the best known."""

    pack: Pack = field(repr=False)
    pdf: bytes = field(repr=False)
    teacher_pdf: bytes | None = field(repr=False)
    unproved: tuple[str, ...]
    _document: Document = field(repr=False, compare=False)
    _teacher: Document | None = field(default=None, repr=False, compare=False)

    @property
    def manifest(self) -> bytes:
        return manifest_text(self.pack).encode()

    @property
    def game_file(self) -> bytes | None:
        """The printed number game, if there is one, as `babbage score` reads it."""
        return game_text(deal).encode() if (deal := self.pack.deal) else None

    @property
    def pages(self) -> int:
        """How many pages `pdf` has."""
        return len(self._document.pages)

    @property
    def teacher_pages(self) -> int:
        """How many pages `teacher_pdf` has."""
        return len(self._teacher.pages) if self._teacher else 0

    def preview(self, page: int = 1, *, dpi: int = 60, teacher: bool = False) -> bytes:
        """One page of `pdf`, or of `teacher_pdf`, as PNG, counting from 1."""
        document = self._teacher if teacher else self._document
        pages = document.pages if document else ()
        if not 1 <= page <= len(pages):
            raise InputError(Message("pack.print.page", pages=len(pages), page=page))
        if dpi not in _DPI:
            raise LimitError(Message("pack.request.range", option="dpi", least=_DPI[0], most=_DPI[-1], value=dpi))
        return typeset_png(pages[page - 1], self.pack.style, dpi)

    def save(self, path: str | Path | None = None, *, force: bool = False) -> list[Path]:
        """Write the PDF with its manifest, teacher's file and game file beside it, all or none, and give their paths.

        With no path, or a folder, the files take the first free name. Otherwise only `force` replaces existing ones.
        The manifest that the pack was loaded from is never written to, nor is any game file.
        """
        paths = choose_files(path, force=force, reprinting=self.pack.source)
        contents = zip(paths, (self.pdf, self.teacher_pdf, self.manifest), strict=True)
        files = {file: content for file, content in contents if file and content}
        if (deal := self.pack.deal) and not (file := game_file_of(paths.pdf, deal)).exists():
            files[file] = game_text(deal).encode()
        write_whole(files)
        return list(files)


def print_out(pack: Pack, deadline: Deadline, on_progress: OnProgress) -> PrintedPack:
    """Replay and prove every answer, then typeset."""
    puzzles, unproved = puzzles_of(pack, or_game=True), []
    check_printable(pack.style.title, Message("pack.option.title"))
    for puzzle in puzzles:
        check_printable(puzzle.caption(), Message("pack.print.name_of", name=puzzle.caption(), id=puzzle.id))
    advance = begin_stage("checking", len(puzzles), deadline, on_progress)
    for number, puzzle in enumerate(puzzles, 1):
        with blaming(number):
            if not puzzle.prove(deadline):
                unproved.append(puzzle.id)
        advance(1)
    pupil, teacher = lay_out(puzzles, pack.style, pack.deal)
    advance = begin_stage("printing", len(pupil.pages) + len(teacher.pages if teacher else ()), deadline, on_progress)
    pdf, teacher_pdf = bind(pupil, advance), bind(teacher, advance) if teacher else None
    return PrintedPack(
        pack=pack, pdf=pdf, teacher_pdf=teacher_pdf, unproved=tuple(unproved), _document=pupil, _teacher=teacher
    )
