"""From a document's pages to one PDF.

Typst holds a whole document in memory and cannot be interrupted, so pages are typeset in small batches and bound
afterwards. Memory and the wait after Ctrl-C then do not grow with the pack.
"""

import io
from collections.abc import Callable, Iterator
from typing import Any

from generator.printing.pages import Document
from generator.printing.typeset import typeset_pdf
from generator.printing.views.base import Data

_BATCH = 16  # in puzzles, which is what the memory goes with


def _batches(pages: list[Data]) -> Iterator[list[Data]]:
    batch: list[Data] = []
    load = 0
    for page in pages:
        if load >= _BATCH:
            yield batch
            batch, load = [], 0
        batch.append(page)
        load += min(max(len(page.get("items", ())), 2), _BATCH // 2)
    yield batch


def bind(document: Document, on_pages: Callable[[int], None]) -> bytes:
    """The PDF, which is the same for the same document. `on_pages` is told how many more pages are done."""
    from pypdf import PdfWriter

    writer = PdfWriter()
    for batch in _batches(document.pages):
        writer.append(io.BytesIO(typeset_pdf(batch, document.style)), import_outline=False)
        on_pages(len(batch))
    marks: dict[tuple[str, ...], Any] = {}
    for path, page in document.bookmarks:
        parent = marks.get(path[:-1])
        marks[path] = writer.add_outline_item(title=path[-1], page_number=page - 1, parent=parent, is_open=False)
    writer.add_metadata({"/Title": document.title, "/Creator": "frogmill"})
    stream = io.BytesIO()
    writer.write(stream)
    return stream.getvalue()
