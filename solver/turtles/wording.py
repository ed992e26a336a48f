"""Tiles and cards in English."""

from collections.abc import Mapping

from solver.turtles.board import BOX, Terrain, Tile
from solver.turtles.program import Card, Slot
from solver.wording import counted, listed

TILE_NAMES = {Tile.STONE: "stone wall", Tile.ICE: "ice wall", Tile.CRATE: "crate", Tile.PUDDLE: "puddle"}


def card_name(card: Card) -> str:
    return card.name.lower()


def slot_name(slot: Slot) -> str:
    """Such as `card 3`, or `card 2 of the function, run by the frog at card 3`."""
    if slot.function is None:
        return f"card {slot.main + 1}"
    return f"card {slot.function + 1} of the function (run by the frog at card {slot.main + 1})"


def more_cards(missing: Mapping[Card, int]) -> str:
    """Such as `2 more frog cards and 1 more left card`."""
    return listed([counted(number, f"more {card_name(card)} card") for card, number in missing.items()])


def box_note(terrain: Terrain) -> str | None:
    """A sentence on the tiles that one box lacks, if it lacks any."""
    needed = terrain.tiles_needed()
    over = [f"{needed[tile]} {TILE_NAMES[tile]}s (the box has {BOX[tile]})" for tile in terrain.tiles_over_box()]
    return f"This needs more tiles than one box holds: {listed(over)}." if over else None
