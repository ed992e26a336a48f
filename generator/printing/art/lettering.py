"""The few letters and digits inside the artwork, as strokes, so that only a caption needs a font."""

from html import escape
from unicodedata import east_asian_width

from generator.printing.art.pen import INK, Pen, moved

_LARGEST_TYPE, _SMALLEST_TYPE = 40, 16
# Each is 12 wide and 18 high, about the origin.
_STROKES = {
    "A": "M-7 9 0-9 7 9M-4.5 3.5h9",
    "B": "M-5.5-9v18h6a4.8 4.8 0 0 0 0-9.6h-6h5a4.2 4.2 0 0 0 0-8.4Z",
    "C": "M6.5-6A7.5 9 0 1 0 6.5 6",
    "D": "M-6-9v18h4a9 9 0 0 0 0-18Z",
    "E": "M5.5-9h-11v18h11M-5.5 0h9",
    "F": "M5.5-9h-10.5v18M-5 0h8.5",
    "G": "M6-6.5A7.7 9 0 1 0 7 5V1H1.5",
    "H": "M-6-9v18M6-9v18M-6 0h12",
    "L": "M-4.5-9v18h10",
    "R": "M-5.5 9v-18h5.5a5 5 0 0 1 0 10h-5.5M0 1l6 8",
    "X": "M-6-9 6 9M6-9-6 9",
    "Z": "M-6-9h12l-12 18h12",
    "1": "M-4-5.5 1.5-9v18",
    "2": "M-5.5-5.5C-3-11 6-10 5.3-4C5 0-2 4-5.5 9h11.5",
    "3": "M-5-7C-1-11 6-8.5 4.7-4Q4-.7-1-.5Q5.5-.5 5.5 4C5.5 10-3 10.5-5.5 6.7",
    "4": "M3.5 9v-18l-10 13h13.5",
    "5": "M5-9h-9l-.8 8C8-5 9 9-.5 9Q-3.5 9-5.5 7",
    "6": "M3.5-9C-3-8-5.7-3-5.7 3.3a5.7 5.7 0 1 0 0-.1",
    "7": "M-6-9h12l-8 18",
    "8": "M0-.8a4.6 4.1 0 1 1 .1 0a5.6 4.9 0 1 1-.2 0Z",
}


def letter(pen: Pen, character: str, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    """One character, centred on a point."""
    return moved(pen.line(_STROKES[character], 3.4, colour), x, y, scale)


def caption(text: str, x: float, y: float, width: float) -> str:
    """A user's text on one line, centred on `x`. To fit the width it is set smaller, and then cut short."""

    def ems(line: str) -> float:
        """A generous guess, since the viewer chooses the font."""
        return sum(1 if east_asian_width(c) in "WFA" or c in "MWmw@%" else 0.75 if c.isupper() else 0.6 for c in line)

    line = "".join(filter(str.isprintable, " ".join(text.split())))[: int(width)]
    while ems(line) * _SMALLEST_TYPE > width:
        line = line[:-2] + "…"
    size = min(_LARGEST_TYPE, width / max(ems(line), 1))
    font = f'font-family="Noto Sans TC, sans-serif" font-size="{size:.1f}"'
    return f'<text x="{x:g}" y="{y:g}" text-anchor="middle" {font} fill="{INK}">{escape(line)}</text>'
