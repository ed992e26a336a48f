"""The paper kit, with which a game is played without its box."""

from generator.kinds.base import Puzzles
from generator.packs.pages.strips import strips
from generator.packs.pages.writer import Writer
from generator.printing.art.board import GUTTER, RIM
from generator.printing.art.pen import CELL
from generator.printing.art.sprites import piece_name
from generator.printing.style import Data
from solver.turtles.rules.board import BOX_TILES, MAX_JEWELS, MAX_SIDE, Tile, Turtle
from solver.turtles.rules.settings import BOX_DECK


def kit(writer: Writer, puzzles: Puzzles) -> None:
    writer.start_sheet(puzzles)
    tiles = [
        tile.name.lower()
        for tile, count in (BOX_TILES | {Tile.PUDDLE: BOX_TILES[Tile.ICE]}).items()
        for _ in range(count)
    ]
    pieces = [piece_name(piece, who) for piece in ("turtle", "jewel") for who in (None, *Turtle)]
    pieces += [piece_name("jewel", None)] * (MAX_JEWELS - 1)
    parts: dict[str, Data] = {
        "board": {"board": writer.empty_board(), "cells_across": MAX_SIDE + (GUTTER + RIM) / CELL},
        "pieces": {"sprites": tiles + pieces, "strips": strips(puzzles, writer.style)},
        "cards": {"cards": "".join(card * count for card, count in BOX_DECK.counts().items())},
    }
    for part, content in parts.items():
        texts = {"title": writer.say(f"paper.kit.{part}"), "note": writer.say(f"paper.kit.{part}_note")}
        writer.document.add(f"kit-{part}", (writer.say("paper.sections.kit"),), **texts, **content)
