"""The turtles, their jewels and the frog."""

from typing import NamedTuple

from generator.printing.art.pen import DETAIL, INK, WHITE, Pen, mirrored, moved, oval
from solver.turtles.rules.board import Turtle


class Look(NamedTuple):
    """What tells one turtle from another. An emblem reads the same whichever way the turtle faces."""

    strong: str
    pale: str
    line: str
    emblem: str


_SAGE = "#9dbd84"
_STAR = "M0-12 3.4-4.2 11.8-3.4 5.4 2.2 7.3 10.4 0 6.1-7.3 10.4-5.4 2.2-11.8-3.4-3.4-4.2Z"
_CROSS = "M-3.5-11h7v7.5h7.5v7h-7.5v7.5h-7v-7.5h-7.5v-7h7.5Z"
LOOKS = {
    None: Look("#58c9b0", "#d3f0a6", "#c2255c", ""),
    Turtle.DOT: Look("#c7a0f0", "#ead9fb", "#6b2fb3", oval(0, 0, 9)),
    Turtle.PI: Look("#ffab52", "#ffe2bd", "#a84a00", "M-8-8h16v16h-16Z"),
    Turtle.BEEP: Look("#7dbcf7", "#d3e9fd", "#1557a8", _STAR),
    Turtle.PANGLE: Look("#7fd37a", "#daf4cf", "#1d6b2a", _CROSS),
}


def _eye(pen: Pen, x: float, y: float, radius: float, glance: float) -> str:
    pupil = pen.patch(oval(x, y + glance, radius * 0.55), INK)
    return pen.shape(oval(x, y, radius), WHITE, DETAIL) + pupil


def emblem(pen: Pen, who: Turtle) -> str:
    return moved(pen.shape(LOOKS[who].emblem, INK, 1.5), 50, 50, 3.6)


def turtle(pen: Pen, who: Turtle | None = None) -> str:
    """A turtle from above, facing up. Its head and the arrow on its shell both show the way."""
    look = LOOKS[who]
    side = pen.shape("M31 44C22 33 10 34 7 43C6 50 16 54 26 55Z", look.pale, 4) + pen.shape(
        "M28 74C19 76 14 85 19 90C25 94 34 89 38 83Z", look.pale, 4
    )
    tail = pen.shape("M44 86 50 97 56 86Z", look.pale, DETAIL)
    head = pen.shape("M38 40C26 26 32 4 50 4S74 26 62 40Z", look.pale, 4)
    eye = _eye(pen, 40, 20, 7.5, -1.5)
    # With no colour to pick it out, a dark shell keeps the turtle easy to find among the walls.
    back, front = (INK, WHITE) if pen.save_ink else (look.strong, INK)
    shell = pen.shape(oval(50, 61, 29, 28), back)
    if who is None:
        mark = pen.patch("M50 38 70 62H57V81H43V62H30Z", front)
    else:
        arrow = pen.patch("M50 36 74 63H64V81H36V63H26Z", front)
        mark = arrow + moved(pen.patch(look.emblem, INK if pen.save_ink else WHITE), 50, 65, 0.92)
    return side + mirrored(side) + tail + head + eye + mirrored(eye) + shell + mark


def jewel(pen: Pen, who: Turtle | None = None) -> str:
    """A cut gem. A named turtle's jewel bears its emblem."""
    strong, pale = LOOKS[who][:2] if who else ("#ff8fb1", "#ffd6e2")
    outline = "M28 20H72L91 43 50 90 9 43Z"
    body = pen.patch(outline, strong) + pen.patch("M28 20H72L66 43 50 90 34 43Z", pale)
    if who is None:
        face = pen.line("M9 43H91M28 20 34 43 50 20 66 43 72 20M34 43 50 90 66 43")
        face += pen.patch("M9 43H34L50 90ZM91 43H66L50 90Z", INK) if pen.save_ink else ""
    else:
        face = pen.shape(oval(50, 47, 19), WHITE, DETAIL) + moved(pen.patch(LOOKS[who].emblem, INK), 50, 47, 1.15)
    return body + face + pen.shape(outline, "none") + pen.line("M13 23 8 18M50 12V5M87 23l5-5", 3.6)


def frog_face(pen: Pen) -> str:
    head = "M17 41C10 14 42 9 45 30Q50 29 55 30C58 9 90 14 83 41C101 60 86 82 50 82S-1 60 17 41Z"
    if pen.senior:
        eye = pen.shape(oval(30.5, 32, 7.5), "#f1e7cf", DETAIL) + pen.line("M27.5 32h6", 4.5)
        return pen.shape(head, _SAGE) + eye + mirrored(eye) + pen.line("M20 62Q50 55 80 62M45 47v.5M55 47v.5")
    eye = _eye(pen, 30.5, 32, 8.5, 0.5) + pen.patch(oval(21, 61, 6, 4), "#ffb3b3")
    smile = pen.line("M29 57Q50 76 71 57", 4) + pen.line("M45 48v.5M55 48v.5", 3.6)
    return pen.shape(head, "#a5dd6b") + eye + mirrored(eye) + smile


def frog(pen: Pen) -> str:
    """The whole frog, sitting."""
    green = _SAGE if pen.senior else "#a5dd6b"
    haunch = pen.shape("M33 66C16 52 3 68 15 87L7 93H36Z", green, DETAIL)
    body = pen.shape("M30 50C22 72 28 92 50 92S78 72 70 50Z", green, DETAIL) + pen.patch(
        oval(50, 75, 13, 14), "#f1fad6"
    )
    arm = pen.shape("M29 68Q30 80 34 88L29 95H45L41 87Q39 79 39 71", green, DETAIL)
    return haunch + mirrored(haunch) + body + arm + mirrored(arm) + moved(frog_face(pen), 13, -6, 0.74)


def walking_turtle(pen: Pen) -> str:
    """The turtle from the side, for covers and headings: a robot with rivets and an aerial."""
    shell, skin = LOOKS[None][:2]
    far_legs = pen.shape("M27 68v13q6 4 12 0V68ZM58 68l4 13q7 2 11-3l-4-10Z", "#b5dc85", 2.4)
    near_legs = pen.shape("M18 68l-4 14q6 6 14 2l4-16ZM47 68v16q7 4 14 0V68Z", skin, 2.4)
    tail = pen.shape("M12 61Q6 62 2 57Q2 69 14 69Z", skin, 2.4)
    head = pen.shape("M64 58Q70 56 69 46C68 28 96 27 97 45C98 56 88 58 83 59Q80 70 66 70Z", skin, 2.4)
    aerial = pen.line("M81 32Q80 25 76 21", 2.4) + pen.shape(oval(75, 18.5, 3.6), "#ff8fb1", 2.2)
    face = (
        pen.shape(oval(85, 42, 5), WHITE, 2)
        + pen.patch(oval(86.3, 42, 2.7), INK)
        + pen.patch(oval(78, 50, 3.3, 2.4), "#ffb3b3")
        + pen.line("M84 51q5 3.5 10-.5", 2)
    )
    dome = pen.shape("M11 63C10 20 68 20 69 63Z", shell, 2.6)
    plates = pen.shape("M32 39h16l6 11-6 11H32l-6-11Z", "#a4e6d6", 2) + pen.line(
        "M32 39l-3-6M48 39l3-6M26 50H13M54 50h12", 2
    )
    rim = pen.shape("M12 61H68a5 5 0 0 1 0 10H12a5 5 0 0 1 0-10Z", "#ffdf7e", 2.4)
    rivets = pen.line("".join(f"M{x} 66h.1" for x in range(16, 65, 12)), 3)
    return far_legs + near_legs + tail + aerial + head + face + dome + plates + rim + rivets
