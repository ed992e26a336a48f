"""The colours and strokes that all the artwork shares.

Artwork is SVG in units of a hundredth of a cell. Every shape has a dark outline and a pale fill, so that a
photocopier keeps the outline, drops the fill and loses no meaning.
"""

import math
from dataclasses import dataclass
from html import escape

CELL = 100
INK = "#1f2d3d"
WHITE = "#ffffff"
_BLACK = "#000000"
OUTLINE = 4.5
DETAIL = 3.2  # the thinnest line anywhere


@dataclass(frozen=True)
class Pen:
    """Draws outlined shapes. When saving ink, every coloured fill is left white and every line is black."""

    save_ink: bool = False
    senior: bool = False  # the calmer look of levels 4 to 6

    @property
    def ink(self) -> str:
        return _BLACK if self.save_ink else INK

    def fill(self, colour: str) -> str:
        return {INK: _BLACK, "none": "none"}.get(colour, WHITE) if self.save_ink else colour

    def shape(self, path: str, fill: str, width: float = OUTLINE) -> str:
        return f'<path d="{path}" fill="{self.fill(fill)}" stroke="{self.ink}" stroke-width="{width:g}"/>'

    def patch(self, path: str, fill: str) -> str:
        """Colour with no outline: shading that a copy may lose."""
        return f'<path d="{path}" fill="{self.fill(fill)}"/>'

    def line(self, path: str, width: float = DETAIL, colour: str = INK, dashes: str = "") -> str:
        colour = _BLACK if self.save_ink and colour != WHITE else colour
        dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
        return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"{dashed}/>'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of a circle or an ellipse, from its centre and radii."""
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The path of a rectangle with rounded corners."""
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def polygon(x: float, y: float, corners: list[tuple[float, float]]) -> str:
    """A closed path from corners given as (turns clockwise from the top, radius)."""
    points = ((x + r * math.sin(turn * math.tau), y - r * math.cos(turn * math.tau)) for turn, r in corners)
    return "M" + " ".join(f"{across:.1f} {down:.1f}" for across, down in points) + "Z"


def moved(art: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{art}</g>'


def turned(art: str, degrees: float) -> str:
    """The art turned clockwise about the middle of its cell."""
    return f'<g transform="rotate({degrees:g} 50 50)">{art}</g>' if degrees else art


def mirrored(art: str, width: float = CELL) -> str:
    return f'<g transform="translate({width:g} 0) scale(-1 1)">{art}</g>'


def document(art: str, width: float = CELL, height: float = CELL, title: str = "") -> str:
    """A whole SVG file."""
    label = f"<title>{escape(''.join(filter(str.isprintable, title)))}</title>" if title else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" width="{width:g}" '
        f'height="{height:g}" stroke-linecap="round" stroke-linejoin="round">{label}{art}</svg>'
    )
