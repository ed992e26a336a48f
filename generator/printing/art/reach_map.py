"""The map of how many lines each number is from the start. Each cell states its distance, so colour only helps."""

from generator.printing.art.pen import INK, WHITE, Pen, box, document, oval
from solver.babbage.grids.graph import ReachMap

START_COLOUR = "#ffdf7e"
_SHADES = ("#f1faee", "#c4ebdc", "#8fd6cf", "#5fb4cc", "#3673ad", "#27468a")  # one line, two lines, and so on
_FIRST_DARK = 5
_STEP = 100
_MARGIN = 50
_TOP = 130
_ROW = 46


def colours(lines: int | None) -> tuple[str, str]:
    """The fill and the text colour for a distance."""
    if not lines:
        return WHITE if lines is None else START_COLOUR, INK
    return _SHADES[min(lines, len(_SHADES)) - 1], WHITE if lines >= _FIRST_DARK else INK


def _text(words: str, x: float, y: float, size: int, colour: str = INK, anchor: str = "start") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{words}</text>'


def _cell(number: int, lines: int | None) -> str:
    pen = Pen()
    x, y = _MARGIN + number % 10 * _STEP, _TOP + number // 10 * _STEP
    fill, ink = colours(lines)
    outline = box(x + 4, y + 4, _STEP - 8, _STEP - 8, 14)
    art = pen.line(outline, 2, dashes="5 8") if lines is None else pen.shape(outline, fill, 2 if lines else 7)
    art += _text(f"{number:02}", x + 50, y + 49, 42, ink, "middle")
    if not lines:
        return art + _text("start" if lines == 0 else "never", x + 50, y + 80, 23, ink, "middle")
    badge = pen.patch(oval(x + 50, y + 74, 21, 16), WHITE)
    return art + badge + _text(str(lines), x + 50, y + 82, 26, INK, "middle")


def reach_map_svg(reach: ReachMap) -> str:
    title = f"How many lines from {reach.start:02}?"
    art = _text(title, _MARGIN, 72, 54) + _text(
        "The small number is the fewest lines that get there.", _MARGIN, 112, 28
    )
    art += "".join(_cell(number, lines) for number, lines in enumerate(reach.distances))
    y = _TOP + (len(reach.distances) + 9) // 10 * _STEP + 12
    for name, tiles in reach.grid.columns.items():
        y += _ROW
        for row, tile in enumerate(tiles):
            art += _text(f"{name}{row + 1}: {tile.label}", _MARGIN + 6 + row * 250, y, 32) if tile else ""
    width, height = 2 * _MARGIN + 10 * _STEP, y + _MARGIN
    paper = Pen().patch(box(0, 0, width, height), WHITE)
    return document(f"""{paper}<g font-family="'Baloo 2', sans-serif">{art}</g>""", width, height, title)
