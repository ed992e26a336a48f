"""The pictures that belong to the booklet and not to a board."""

import math

from generator.printing.art.pen import INK, WHITE, Pen, box, oval


def _polygon(x: float, y: float, corners: list[tuple[float, float]]) -> str:
    """A closed path from corners given as (turns clockwise from the top, radius)."""
    points = ((x + r * math.sin(turn * math.tau), y - r * math.cos(turn * math.tau)) for turn, r in corners)
    return "M" + " ".join(f"{across:.1f} {down:.1f}" for across, down in points) + "Z"


def _gear(pen: Pen, x: float, y: float, radius: float, colour: str) -> str:
    tooth = ((0.0, 0.76), (0.12, 1.0), (0.44, 1.0), (0.56, 0.76))
    corners = [((index + part) / 8, radius * reach) for index in range(8) for part, reach in tooth]
    return pen.shape(_polygon(x, y, corners), colour, 2.2) + pen.shape(oval(x, y, radius * 0.28), WHITE, 2.2)


def engine(pen: Pen) -> str:
    """A calculating engine with a face, a crank and three digit wheels."""
    gears = _gear(pen, 36, 25, 17, "#ffab52") + _gear(pen, 63, 28, 12, "#7dbcf7")
    feet = pen.shape(box(24, 82, 14, 11, 4) + box(56, 82, 14, 11, 4), "#c3c7cc", 2.4)
    crank = pen.line("M79 64h9V49h4", 3) + pen.shape(oval(93, 49, 4), "#ff8fb1", 2.2)
    body = pen.shape(box(14, 31, 66, 55, 11), "#ffdf7e", 2.6)
    eyes = "".join(pen.shape(oval(x, 46, 6), WHITE, 2) + pen.patch(oval(x - 1, 46.5, 3.1), INK) for x in (35, 59))
    smile = pen.line("M41 55q6 6 12 0", 2.2) + pen.patch(oval(25, 55, 4, 2.8) + oval(69, 55, 4, 2.8), "#ffb3b3")
    wheels = pen.shape("".join(box(x, 65, 15, 15, 3) for x in (21.5, 39.5, 57.5)), WHITE, 2)
    signs = pen.line("M25 72.5h8M29 68.5v8M43 72.5h8M62 69.5l6 6M68 69.5l-6 6", 2.2)
    return gears + feet + crank + body + eyes + smile + wheels + signs


def star(pen: Pen) -> str:
    """An empty star, for a child to colour in."""
    return pen.shape(_polygon(50, 54, [(index / 10, 24 if index % 2 else 47) for index in range(10)]), WHITE, 7)


def hat(pen: Pen) -> str:
    """The top hat that marks a patron."""
    crown = pen.shape("M22 22Q50 14 78 22L71 70H29Z", INK)
    return crown + pen.shape("M28 54H72L71 68H29Z", "#ff8fb1", 5) + pen.line("M6 64Q12 75 30 74H70Q88 75 94 64", 11)


def bulb(pen: Pen) -> str:
    glass = "M38 72C38 60 26 56 26 42A24 24 0 0 1 74 42C74 56 62 60 62 72Z"
    rays = "M50 4v4M17 15l5 5M83 15l-5 5M6 42h8M86 42h8"
    return pen.shape(glass, "#ffdf7e", 6) + pen.line("M39 83h22M45 94h10" + rays, 6)
