"""Stone, ice, puddle and crate. Each has a pattern of its own: bricks, a snowflake, ripples and a cross brace."""

from generator.printing.art.pen import DETAIL, WHITE, Pen, box, moved, oval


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
