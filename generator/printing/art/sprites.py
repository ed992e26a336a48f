"""Every single picture, by name."""

import functools

from generator.printing.art import cards, creatures, ornaments, tiles
from generator.printing.art.pen import CELL, Pen, document
from solver.turtles.rules.board import Turtle
from solver.turtles.rules.program import Card


def piece_name(piece: str, who: Turtle | None) -> str:
    """The sprite of a turtle, jewel or emblem, such as `jewel` or `jewel-dot`."""
    return f"{piece}-{who.name.lower()}" if who else piece


@functools.cache
def sprite_art(save_ink: bool) -> dict[str, str]:
    """The sprites as pieces of SVG."""
    pen = Pen(save_ink)
    return {
        **{draw.__name__: draw(pen) for draw in (tiles.stone, tiles.ice, tiles.puddle, tiles.crate, creatures.frog)},
        **{draw.__name__: draw(pen) for draw in (ornaments.engine, ornaments.star, ornaments.hat, ornaments.bulb)},
        "mascot": creatures.walking_turtle(pen),
        **{piece_name("turtle", who): creatures.turtle(pen, who) for who in creatures.LOOKS},
        **{piece_name("jewel", who): creatures.jewel(pen, who) for who in creatures.LOOKS},
        **{piece_name("emblem", who): creatures.emblem(pen, who) for who in Turtle},
        **{f"card-{kind.name.lower()}": cards.card(pen, kind) for kind in Card},
    }


def sprites(*, save_ink: bool = False) -> dict[str, str]:
    """Each sprite as a whole SVG file. Cards are 76 by 100 and the rest 100 by 100. Turtles face up."""
    return {
        name: document(art, cards.CARD_WIDTH if name.startswith("card-") else CELL)
        for name, art in sprite_art(save_ink).items()
    }
