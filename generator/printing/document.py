"""A document as a list of pages, and its PDF.

Deciding first what goes on each page gives every page number before any is typeset. Typst holds a whole document in
memory and cannot be interrupted, so pages are typeset in small batches and bound afterwards. Memory and the wait after
Ctrl-C then do not grow with the pack.
"""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from generator.printing.fonts import fonts_for
from generator.printing.style import Data, PackStyle, shortened
from generator.printing.typeset import typeset_pdf
from solver.messages import say

_BATCH = 16  # in puzzles, which is what the memory goes with


@dataclass
class Document:
    """Each page is the data for the `layout` that it names. A bookmark is its title, after those above it."""

    title: str
    style: PackStyle
    facts: Data  # about the whole pack, for every page
    pages: list[Data] = field(default_factory=list)
    bookmarks: dict[tuple[str, ...], int] = field(default_factory=dict)
    one_sided: bool = False  # which a print dialog is then asked to start with

    def add(self, layout: str, where: tuple[str, ...] = (), /, **content: Any) -> Data:
        """Add a page. `where` names its part of the document, for the footer and the bookmarks."""
        number = len(self.pages) + 1
        parts = [part for part in where if part.casefold() != self.title.casefold()]
        footer = " · ".join((shortened(self.title, 60), *parts))
        texts = footer, content.get("title", ""), *(item["caption"] for item in content.get("items", ()))
        fonts = {text: needed for text in texts if (needed := fonts_for(text))}
        page = {"layout": layout, "number": number, "footer": footer, "fonts": fonts, "senior": False}
        self.pages.append(page | self.facts | content)
        for depth in range(len(where)):
            self.mark(*where[: depth + 1])
        return self.pages[-1]

    def mark(self, *path: str) -> None:
        """Bookmark the last page, unless an earlier page has that bookmark."""
        self.bookmarks.setdefault(path, len(self.pages))


def _batches(pages: list[Data]) -> Iterator[list[Data]]:
    """A batch has one look. Pages that need the computer's fonts are kept apart, so those can change no other page."""

    def setting(page: Data) -> tuple[bool, bool]:
        return page["senior"], bool(page["fonts"])

    batch: list[Data] = []
    load = 0
    for page in pages:
        if load >= _BATCH or (batch and setting(page) != setting(batch[-1])):
            yield batch
            batch, load = [], 0
        batch.append(page)
        load += min(max(len(page.get("items", ())), 2), _BATCH // 2)
    yield batch


def bind(document: Document, on_pages: Callable[[int], None]) -> bytes:
    """The PDF, which is the same for the same document. `on_pages` is told how many more pages are done."""
    from pypdf import PdfWriter
    from pypdf.generic import NameObject, TextStringObject

    writer = PdfWriter()
    for batch in _batches(document.pages):
        writer.append(io.BytesIO(typeset_pdf(batch, document.style)), import_outline=False)
        on_pages(len(batch))
    marks: dict[tuple[str, ...], Any] = {}
    for path, page in document.bookmarks.items():
        parent = marks.get(path[:-1])
        marks[path] = writer.add_outline_item(title=path[-1], page_number=page - 1, parent=parent, is_open=False)
    writer.add_metadata({"/Title": document.title, "/Creator": "frogmill"})
    language = "-".join(say(document.style.lang, code) for code in ("paper.lang", "paper.region"))
    writer.root_object[NameObject("/Lang")] = TextStringObject(language)
    if document.one_sided:
        writer.create_viewer_preferences()[NameObject("/Duplex")] = NameObject("/Simplex")
    stream = io.BytesIO()
    writer.write(stream)
    return stream.getvalue()
