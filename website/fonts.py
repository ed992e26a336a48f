"""Fonts cut to what a browser needs."""

import io
from collections.abc import Iterable
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont


def _opened(font: bytes) -> Any:
    return TTFont(io.BytesIO(font), recalcTimestamp=False)


def _saved(font: Any) -> bytes:
    font.save(stream := io.BytesIO())
    return stream.getvalue()


def with_only(font: bytes, characters: Iterable[int]) -> bytes:
    cutter = subset.Subsetter(subset.Options(layout_features=["*"], name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(opened := _opened(font))
    return _saved(opened)


def at_weight(font: bytes, weight: int) -> bytes:
    """The Typst in typst.ts prints a variable font at its regular weight only."""
    return _saved(instantiateVariableFont(_opened(font), {"wght": weight}))


def without_shapes(font: bytes) -> bytes:
    """Only the list of its characters, which is all that `fonts_for` reads."""
    opened = _opened(font)
    for table in set(opened.keys()) - {"cmap", "maxp", "GlyphOrder"}:
        del opened[table]
    return _saved(opened)
