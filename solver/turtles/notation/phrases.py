"""Tiles, cards and what a card did, in words."""

from collections.abc import Mapping

from solver.turtles.rules.board import BOX_TILES, Cell, Terrain, Tile
from solver.turtles.rules.program import Card, Slot
from solver.turtles.rules.referee import Event, Step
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
    over = [f"{needed[tile]} {TILE_NAMES[tile]}s (the box has {BOX_TILES[tile]})" for tile in terrain.tiles_over_box()]
    return f"This needs more tiles than one box holds: {listed(over)}." if over else None


def narrate(terrain: Terrain, step: Step) -> str:
    """A phrase to follow the turtle's name, such as `melts the ice at C2`."""
    cell, heading = step.state.pose
    here, target = terrain.cell_name(cell), step.target or cell
    match step.event:
        case Event.MOVED:
            return f"moves to {here}"
        case Event.WON:
            return f"reaches the jewel at {here}"
        case Event.TURNED:
            return f"turns at {here} to face {heading.name.lower()}"
        case Event.PUSHED:
            return f"pushes the crate from {here} to {terrain.cell_name(target)}"
        case Event.MELTED:
            return f"melts the ice at {terrain.cell_name(target)}"
        case Event.MISSED:
            return f"fires from {here} and melts nothing"
        case Event.BUMPED:
            return f"bumps into {_obstacle(terrain, step, target)}"


def _obstacle(terrain: Terrain, step: Step, cell: Cell) -> str:
    if not terrain.contains(cell):
        return f"the edge of the board at {terrain.cell_name(step.state.pose.cell)}"
    name = terrain.cell_name(cell)
    if cell in terrain.stone:
        return f"the stone wall at {name}"
    if cell in step.state.ice:
        return f"the ice wall at {name}"
    return f"the crate at {name}, which cannot move that way" if cell in step.state.crates else f"the turtle at {name}"
