"""Line drawings for the senior look, which stand where the mascots do: gears, punched cards and a turtle's trail."""

import itertools
import math

from generator.printing.art import creatures
from generator.printing.art.lettering import letter
from generator.printing.art.pen import INK, WHITE, Pen, box, moved, oval, polygon

BRASS, STEEL, MANILA, PINE = "#dcc48e", "#c3ced8", "#f1e7cf", "#1f5c57"
_HAIR = 0.35  # the line of a picture as large as the cover's


def _gear(pen: Pen, x: float, y: float, teeth: int, module: float, turn: float, colour: str, line: float) -> str:
    """A spoked wheel, with a tooth centred `turn` turns from the top. Wheels of one `module` mesh."""
    radius = teeth * module / 2
    tooth = ((-0.3, -1.1), (-0.24, 0.0), (-0.12, 0.95), (0.12, 0.95), (0.24, 0.0), (0.3, -1.1))
    edge = [(turn + (index + part) / teeth, radius + module * rise) for index in range(teeth) for part, rise in tooth]
    rim, hub, spokes = 0.88 * radius - 1.5 * module, 0.27 * radius, 6 if teeth > 20 else 4
    windows = ""
    for spoke in range(spokes if rim > 1.7 * hub else 0):
        corners = []
        for reach, steps in ((rim, range(13)), (hub, range(12, -1, -1))):
            half = 0.05 * radius / reach / math.tau
            corners += [(turn + spoke / spokes + half + (1 / spokes - 2 * half) * n / 12, reach) for n in steps]
        windows += polygon(x, y, corners)
    return pen.shape(polygon(x, y, edge), colour, line) + pen.shape(windows + oval(x, y, 0.11 * radius), WHITE, line)


def _train(pen: Pen, x: float, y: float, module: float, line: float, *wheels: tuple[int, float]) -> str:
    """Wheels that each drive the next. Each is its teeth, and the way to the next in turns from the top."""
    art, turn = "", 0.0
    for index, (teeth, way) in enumerate(wheels):
        art += _gear(pen, x, y, teeth, module, turn, STEEL if index % 2 else BRASS, line)
        following = wheels[(index + 1) % len(wheels)][0]
        apart = (teeth + following) * module / 2
        x, y = x + apart * math.sin(way * math.tau), y - apart * math.cos(way * math.tau)
        turn = way + 0.5 + ((way - turn) * teeth + 0.5) / following
    return art


def _hilbert(order: int) -> list[tuple[int, int]]:
    """The cells of a square, as one pattern of steps and turns that calls itself visits them from the bottom left."""
    program = "A"
    for _ in range(order):
        program = program.translate({ord("A"): "LBFRAFARFBL", ord("B"): "RAFLBFBLFAR"})
    cells, (across, down) = [(0, 2**order - 1)], (1, 0)
    for card in program:
        across, down = {"L": (down, -across), "R": (-down, across)}.get(card, (across, down))
        cells += [(cells[-1][0] + across, cells[-1][1] + down)] * (card == "F")
    return cells


def _trail(pen: Pen, order: int, line: float) -> str:
    side = 100 / 2**order
    return pen.line(
        "M" + " ".join(f"{(x + 0.5) * side:g} {(y + 0.5) * side:g}" for x, y in _hilbert(order)), line, PINE
    )


def mascot(pen: Pen) -> str:
    ends = pen.shape(oval(12.5, 87.5, 7), INK, 2) + pen.shape("M87.5 77l10 10.5-10 10.5-10-10.5Z", WHITE, 4)
    return moved(_trail(pen, 2, 5) + ends, 5, 5, 0.9)


def engine(pen: Pen) -> str:
    return _train(pen, 38, 61, 3.5, 1.8, (18, 0.12), (10, 0))


def bulb(pen: Pen) -> str:
    return pen.shape("M22 26 66 50 22 74Z", INK, 2)


def trail_plate(pen: Pen) -> str:
    """The turtle's longest way to a jewel seven squares off."""
    lines = "".join(f"M{12.5 * n:g} 0v100M0 {12.5 * n:g}h100" for n in range(1, 8))
    board = pen.shape(box(0, 0, 100, 100), WHITE, 0.7) + pen.line(lines, 0.15, "#8b98a5") + _trail(pen, 3, 1.5)
    pieces = moved(creatures.turtle(pen), 0.5, 88, 0.115) + moved(creatures.jewel(pen), 88, 88, 0.115)
    return moved(board + pieces, 2, 2, 0.96)


def gear_plate(pen: Pen) -> str:
    return _train(pen, 81, 76, 1.3, _HAIR, (18, 0.79), (48, 0.97), (18, 0.195), (14, 0.275), (28, 0))


def card_plate(pen: Pen) -> str:
    """Punched cards, laced together as the Analytical Engine's were. Each column has its number in binary."""
    art = ""
    for index, numbers in enumerate(((1, 1, 2, 3, 5, 8, 13), (2, 3, 5, 7, 11, 13, 14), (1, 3, 6, 10, 15, 4, 9))):
        face = pen.shape("M5 0H84V29H0V5Z", MANILA, _HAIR)
        for (column, number), bit in itertools.product(enumerate(numbers), range(4)):
            x, y = 15 + 9 * column, 24 - 5 * bit
            face += pen.shape(oval(x, y, 1.7 if number >> bit & 1 else 0.15), INK, _HAIR)
        face += "".join(letter(pen, str(column + 1), 15 + 9 * column, 3.8, 0.12) for column in range(7))
        face += pen.shape("".join(oval(x, y, 0.9) for x in (6, 78) for y in (5, 24)), WHITE, _HAIR)
        art += moved(face, 8, 3 + 32.5 * index)
    return art + pen.line("".join(f"M{x} {27 + 32.5 * n}v13.5" for x in (14, 86) for n in range(2)), 0.6)


def program_plate(pen: Pen) -> str:
    """The trail at four sizes, each made of four of the one before."""
    parts = (_trail(pen, order, 4.2 - 0.7 * order) for order in (1, 2, 3, 4))
    frame = pen.shape(box(0, 0, 100, 100), WHITE, 0.8)
    return "".join(moved(frame + art, 2 + 50 * (n % 2), 2 + 50 * (n // 2), 0.46) for n, art in enumerate(parts))


DRAWINGS = mascot, engine, bulb, trail_plate, gear_plate, card_plate, program_plate
