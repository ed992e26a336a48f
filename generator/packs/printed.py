"""A finished pack, in memory."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.packs.booklet import lay_out
from generator.packs.files import choose_places
from generator.packs.manifest import Pack, entries_of, manifest_text
from generator.packs.progress import Tracker
from generator.packs.proving import proved
from generator.printing.document import Document, bind
from generator.printing.fonts import check_printable
from generator.printing.style import PackStyle
from generator.printing.typeset import typeset_png
from generator.printing.views import view_of
from solver.errors import InputError, LimitError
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

    @property
    def manifest(self) -> bytes:
        return manifest_text(self.pack).encode()

    @property
    def pages(self) -> int:
        """How many pages `pdf` has."""
        return len(self._document.pages)

    def preview(self, page: int = 1, *, dpi: int = 60) -> bytes:
        """One page of `pdf` as PNG, counting from 1."""
        if not 1 <= page <= self.pages:
            raise InputError(f"the pack has pages 1 to {self.pages}, not {page}")
        if dpi not in _DPI:
            raise LimitError(f"dpi must be from {_DPI[0]} to {_DPI[-1]}, not {dpi}")
        return typeset_png(self._document.pages[page - 1], self.pack.style, dpi)

    def save(self, path: str | Path | None = None, *, force: bool = False) -> list[Path]:
        """Write the PDF with its manifest and any teacher's file beside it, all or none, and give their paths.

        With no path, or a folder, the files take the first free name. Otherwise only `force` replaces existing ones.
        The manifest that the pack was loaded from is never written to.
        """
        places = choose_places(path, force=force, reprinting=self.pack.source)
        contents = zip(places, (self.pdf, self.teacher_pdf, self.manifest), strict=True)
        files = {place: content for place, content in contents if place and content}
        write_whole(files)
        return list(files)


def print_out(pack: Pack, style: PackStyle, tracker: Tracker) -> PrintedPack:
    """Replay and prove every answer, then typeset."""
    entries = entries_of(pack)
    for entry in entries:
        check_printable(view_of(entry, 0, style).caption(), f"the name of {entry.id}")
    entries = proved(entries, tracker)
    pupil, teacher = lay_out(entries, style)
    tracker.begin("printing", len(pupil.pages) + len(teacher.pages if teacher else ()))
    return PrintedPack(
        pack=replace(pack, style=style),
        pdf=bind(pupil, tracker.advance),
        teacher_pdf=bind(teacher, tracker.advance) if teacher else None,
        unproved=tuple(entry.id for entry in entries if not entry.proved),
        _document=pupil,
    )
