"""Every single picture, by name: the tiles, the code cards, the booklet's ornaments and the creatures.

Each tile has a pattern of its own: bricks, a snowflake, ripples and a cross brace.
"""

import functools

from generator.printing.art import creatures, engravings
from generator.printing.art.lettering import letter
from generator.printing.art.pen import CELL, DETAIL, INK, WHITE, Pen, box, document, mirrored, moved, oval, polygon
from solver.turtles.rules.board import Turtle
from solver.turtles.rules.program import Card

CARD_WIDTH, CARD_HEIGHT = 76, 100
_TINTS = {  # and for the senior look
    Card.FORWARD: ("#c5e2fd", "#d3e0ec"),
    Card.LEFT: ("#ffe9a0", "#efe3bd"),
    Card.RIGHT: ("#e4d2fa", "#ded8e8"),
    Card.LASER: ("#ffcfc7", "#edd3cb"),
    Card.FROG: ("#e2f5c8", "#e0e9d6"),
}


def stone(pen: Pen) -> str:
    bricks = [
        (7, 7, 50, 27, "#c3c7cc"),
        (57, 7, 36, 27, "#b1b6bd"),
        (7, 34, 26, 32, "#b1b6bd"),
        (33, 34, 38, 32, "#cdd0d4"),
        (71, 34, 22, 32, "#bbbfc5"),
        (7, 66, 42, 27, "#c3c7cc"),
        (49, 66, 44, 27, "#b1b6bd"),
    ]
    mortar = pen.patch(box(7, 7, 86, 86, 9), "#5d6875")
    return mortar + "".join(pen.shape(box(x, y, w, h, 8), grey, 4) for x, y, w, h, grey in bricks)


def ice(pen: Pen) -> str:
    block = box(8, 8, 84, 84, 13)
    frost = "M8 27V21A13 13 0 0 1 21 8H79A13 13 0 0 1 92 21V27L85 21 79 33 72 20H30L23 34 16 21Z"
    arm = "M50 56V31M42 35l8 7 8-7M50 56V81M42 77l8-7 8 7"
    flake = "".join(
        f'<g transform="rotate({angle} 50 56)">{pen.line(arm, 3.8, "#17527d")}</g>' for angle in (0, 60, 120)
    )
    return pen.patch(block, "#bfe6fa") + pen.patch(frost, WHITE) + flake + pen.shape(block, "none")


def puddle(pen: Pen) -> str:
    water = "M9 66C7 54 24 49 36 50C50 44 72 45 80 52C96 55 95 71 80 75C72 86 50 85 41 80C26 84 10 78 9 66Z"
    drop = "M50 14C54 22 60 27 60 33A10 10 0 0 1 40 33C40 27 46 22 50 14Z"
    ripples = pen.line("M42 61q8 4 16 0M29 63q21 17 42 0", DETAIL, "#17527d")
    return pen.shape(water, "#d5eefc", DETAIL) + ripples + moved(pen.shape(drop, "#bfe6fa", DETAIL), 0, -4)


def crate(pen: Pen) -> str:
    plank = "#f6cd8b"
    nails = "".join(oval(x, y, 0.6) for x in (17.5, 82.5) for y in (17.5, 82.5))
    return (
        pen.shape(box(10, 10, 80, 80, 5), plank)
        + pen.shape(box(25, 25, 50, 50), "#e3a65a", DETAIL)
        + pen.shape("M25 25h9L75 66v9h-9L25 34Z", plank, DETAIL)
        + pen.shape("M75 25v9L34 75h-9v-9L66 25Z", plank, DETAIL)
        + pen.line(nails)
    )


def _card_picture(pen: Pen, kind: Card) -> str:
    if kind is Card.FROG:
        return moved(creatures.frog_face(pen), 6, 8, 0.64)
    if kind is Card.LASER:
        return pen.shape("M45 12 21 42H35L30 64 56 32H41Z", INK, 3)
    if kind is Card.FORWARD:
        return pen.line("M38 59V32", 10) + pen.shape("M38 13 55 35H21Z", INK, 3)
    left = pen.line("M56 59V48Q56 32 40 32H30", 10) + pen.shape("M12 32 33 16V48Z", INK, 3)
    return left if kind is Card.LEFT else mirrored(left, CARD_WIDTH)


def card(pen: Pen, kind: Card) -> str:
    """A picture for a child who cannot read yet, and the letter to write."""
    radius, tint, line = (3, _TINTS[kind][1], 2.6) if pen.senior else (10, _TINTS[kind][0], 4)
    face = pen.shape(box(2.5, 2.5, CARD_WIDTH - 5, CARD_HEIGHT - 5, radius), tint, line)
    return face + _card_picture(pen, kind) + letter(pen, kind.value, 38, 81, 0.95)


def _gear(pen: Pen, x: float, y: float, radius: float, colour: str) -> str:
    tooth = ((0.0, 0.76), (0.12, 1.0), (0.44, 1.0), (0.56, 0.76))
    corners = [((index + part) / 8, radius * reach) for index in range(8) for part, reach in tooth]
    return pen.shape(polygon(x, y, corners), colour, 2.2) + pen.shape(oval(x, y, radius * 0.28), WHITE, 2.2)


def engine(pen: Pen) -> str:
    """A calculating engine with a face, a crank and three digit wheels."""
    gears = _gear(pen, 36, 25, 17, "#ffab52") + _gear(pen, 63, 28, 12, "#7dbcf7")
    feet = pen.shape(box(24, 82, 14, 11, 4) + box(56, 82, 14, 11, 4), "#c3c7cc", 2.4)
    crank = pen.line("M79 64h9V49h4", 3) + pen.shape(oval(93, 49, 4), "#ff8fb1", 2.2)
    body = pen.shape(box(14, 31, 66, 55, 11), "#ffdf7e", 2.6)
    eyes = "".join(pen.shape(oval(x, 46, 6), WHITE, 2) + pen.patch(oval(x - 1, 46.5, 3.1), INK) for x in (35, 59))
    smile = pen.line("M41 55q6 6 12 0", 2.2) + pen.patch(oval(25, 55, 4, 2.8) + oval(69, 55, 4, 2.8), "#ffb3b3")
    wheels = pen.shape("".join(box(x, 65, 15, 15, 3) for x in (21.5, 39.5, 57.5)), WHITE, 2)
    signs = pen.line("M25 72.5h8M29 68.5v8M43 72.5h8M61 70.3h8M61 74.7h8", 2.2)
    return gears + feet + crank + body + eyes + smile + wheels + signs


def star(pen: Pen) -> str:
    """An empty star, for a child to colour in."""
    return pen.shape(
        polygon(50, 54, [(index / 10, 24 if index % 2 else 47) for index in range(10)]), WHITE, 4.5 if pen.senior else 7
    )


def hat(pen: Pen) -> str:
    """The top hat that marks a patron."""
    crown = pen.shape("M22 22Q50 14 78 22L71 70H29Z", INK)
    return crown + pen.shape("M28 54H72L71 68H29Z", "#ff8fb1", 5) + pen.line("M6 64Q12 75 30 74H70Q88 75 94 64", 11)


def bulb(pen: Pen) -> str:
    glass = "M38 72C38 60 26 56 26 42A24 24 0 0 1 74 42C74 56 62 60 62 72Z"
    rays = "M50 4v4M17 15l5 5M83 15l-5 5M6 42h8M86 42h8"
    return pen.shape(glass, "#ffdf7e", 6) + pen.line("M39 83h22M45 94h10" + rays, 6)


def piece_name(piece: str, who: Turtle | None) -> str:
    """The sprite of a turtle, jewel or emblem, such as `jewel` or `jewel-dot`."""
    return f"{piece}-{who.name.lower()}" if who else piece


@functools.cache
def sprite_art(save_ink: bool, senior: bool = False) -> dict[str, str]:
    """The sprites as pieces of SVG."""
    pen = Pen(save_ink, senior)
    return {
        **{draw.__name__: draw(pen) for draw in (stone, ice, puddle, crate, creatures.frog, engine, star, hat, bulb)},
        "mascot": creatures.walking_turtle(pen),
        **{piece_name("turtle", who): creatures.turtle(pen, who) for who in creatures.LOOKS},
        **{piece_name("jewel", who): creatures.jewel(pen, who) for who in creatures.LOOKS},
        **{piece_name("emblem", who): creatures.emblem(pen, who) for who in Turtle},
        **{f"card-{kind.name.lower()}": card(pen, kind) for kind in Card},
        **{draw.__name__: draw(pen) for draw in engravings.DRAWINGS if senior},
    }


def sprites(*, save_ink: bool = False, senior: bool = False) -> dict[str, str]:
    """Each sprite as a whole SVG file. Cards are 76 by 100 and the rest 100 by 100. Turtles face up.

    `senior` gives those of the pages for levels 4 to 6.
    """
    return {
        name: document(art, CARD_WIDTH if name.startswith("card-") else CELL)
        for name, art in sprite_art(save_ink, senior).items()
    }
