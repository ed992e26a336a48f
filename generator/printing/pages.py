"""A document as a list of pages. Deciding here what goes on each gives every page number before any is typeset."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.printing.style import PackStyle
from generator.printing.views.base import Data, shortened


class Bookmark(NamedTuple):
    """`path` is the title, after those of the bookmarks above it."""

    path: tuple[str, ...]
    page: int


@dataclass
class Document:
    """Each page is the data for the template that its `kind` names."""

    title: str
    style: PackStyle
    pages: list[Data] = field(default_factory=list)
    bookmarks: list[Bookmark] = field(default_factory=list)

    def add(self, kind: str, where: tuple[str, ...] = (), /, **content: object) -> Data:
        """Add a page. `where` names its part of the document, for the footer and the bookmarks."""
        number = len(self.pages) + 1
        parts = [part for part in where if part.casefold() != self.title.casefold()]
        footer = " · ".join((shortened(self.title, 60), *parts))
        self.pages.append({"kind": kind, "number": number, "footer": footer, "par": self.style.par, **content})
        for depth in range(len(where)):
            self.mark(*where[: depth + 1])
        return self.pages[-1]

    def mark(self, *path: str) -> None:
        """Bookmark the last page, unless an earlier page has that bookmark."""
        if all(bookmark.path != path for bookmark in self.bookmarks):
            self.bookmarks.append(Bookmark(path, len(self.pages)))
