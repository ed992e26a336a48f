"""The code cards: a picture for a child who cannot read yet, and the letter to write."""

from generator.printing.art.creatures import frog_face
from generator.printing.art.lettering import letter
from generator.printing.art.pen import INK, Pen, box, mirrored, moved
from solver.turtles.rules.program import Card

CARD_WIDTH, CARD_HEIGHT = 76, 100
_TINTS = {
    Card.FORWARD: "#c5e2fd",
    Card.LEFT: "#ffe9a0",
    Card.RIGHT: "#e4d2fa",
    Card.LASER: "#ffcfc7",
    Card.FROG: "#e2f5c8",
}


def _picture(pen: Pen, kind: Card) -> str:
    if kind is Card.FROG:
        return moved(frog_face(pen), 6, 8, 0.64)
    if kind is Card.LASER:
        return pen.shape("M45 12 21 42H35L30 64 56 32H41Z", INK, 3)
    if kind is Card.FORWARD:
        return pen.line("M38 59V32", 10) + pen.shape("M38 13 55 35H21Z", INK, 3)
    left = pen.line("M56 59V48Q56 32 40 32H30", 10) + pen.shape("M12 32 33 16V48Z", INK, 3)
    return left if kind is Card.LEFT else mirrored(left, CARD_WIDTH)


def card(pen: Pen, kind: Card) -> str:
    face = pen.shape(box(2.5, 2.5, CARD_WIDTH - 5, CARD_HEIGHT - 5, 10), _TINTS[kind], 4)
    return face + _picture(pen, kind) + letter(pen, kind.value, 38, 81, 0.95)
