"""The one place that calls Typst."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.printing.art.sprites import sprites
from generator.printing.fonts import typst_fonts
from generator.printing.style import PAPERS, Data, PackStyle, code_for
from solver.errors import InputError, LimitError, needing
from solver.messages import Message, catalogue
from solver.text import write_whole

if TYPE_CHECKING:
    import typst

MIN_PIXELS, MAX_PIXELS = 16, 4000
_CACHE_LIFE = 11
_MOST_CACHED_PAGES = 32
_cached_pages: list[int] = []  # by batch
_PRINTED_WORDS = ("paper.", "plan.", "card.", "tile.", "turtle.")
_TEMPLATE = Path(__file__).parent / "templates" / "pack.typ"
_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: int(sys.inputs.width) * 1pt)
"""


def _fonts(pages: Sequence[Data] = ()) -> "typst.Fonts":
    return typst_fonts(frozenset(font for page in pages for fonts in page["fonts"].values() for font in fonts))


def _inputs(pages: list[Data], style: PackStyle) -> dict[str, str]:
    senior, phrases = pages[0]["senior"], catalogue(style.lang)
    words = {code: phrases[code_for(code, senior)] for code in phrases if code.startswith(_PRINTED_WORDS)}
    shared = {"paper": PAPERS[style.paper], "save_ink": style.save_ink, "words": words}
    return {"data": json.dumps({"pages": pages, "sprites": sprites(save_ink=style.save_ink, senior=senior), **shared})}


@needing("missing.typst")
def typeset_pdf(pages: list[Data], style: PackStyle) -> bytes:
    import typst

    # Typst caches several MB for each page until so many more documents have been compiled, and has no call to let
    # go sooner. Empty documents age the cache. Until then, later pages reuse its work.
    if sum(_cached_pages) >= _MOST_CACHED_PAGES:
        _cached_pages.clear()
        for _ in range(_CACHE_LIFE):
            typst.compile(b"", font_paths=_fonts(), format="svg")
    _cached_pages.append(len(pages))
    return typst.compile(_TEMPLATE, font_paths=_fonts(pages), sys_inputs=_inputs(pages, style), pdf_tags=False)


@needing("missing.typst")
def typeset_png(page: Data, style: PackStyle, dpi: float) -> bytes:
    import typst

    inputs = _inputs([page], style)
    return typst.compile(_TEMPLATE, font_paths=_fonts([page]), sys_inputs=inputs, format="png", ppi=dpi)


@needing("missing.typst")
def svg_to_png(svg: str, width: int = 1200) -> bytes:
    """A picture so many pixels wide. Its text may use Atkinson Hyperlegible, Baloo 2 and Noto Sans TC."""
    import typst

    if not MIN_PIXELS <= width <= MAX_PIXELS:
        raise LimitError(Message("pack.picture.width", least=MIN_PIXELS, most=MAX_PIXELS, width=width))
    inputs = {"svg": svg, "width": str(width)}
    return typst.compile(_PICTURE, font_paths=_fonts(), format="png", ppi=72, sys_inputs=inputs)


def check_picture_name(path: Path) -> None:
    if path.suffix.lower() not in (".svg", ".png"):
        raise InputError(Message("pack.picture.name"), str(path))


def write_picture(svg: str, path: Path, width: int = 1200) -> None:
    """Write a picture as SVG or PNG, by the ending of its name."""
    check_picture_name(path)
    write_whole({path: svg.encode() if path.suffix.lower() == ".svg" else svg_to_png(svg, width)})
