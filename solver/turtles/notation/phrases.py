"""Tiles, cards and what a card did, in words."""

import functools
from collections.abc import Mapping

from solver.messages import Message, catalogue, languages, listed
from solver.turtles.rules.board import BOX_TILES, Board, Terrain, Tile, Turtle
from solver.turtles.rules.program import Card, Slot
from solver.turtles.rules.referee import Event, Step


@functools.cache
def typed_as(thing: str) -> tuple[str, ...]:
    """The words that people type for a card, a row or a column's label, in every language and in lower case."""
    return tuple(
        word.strip().lower() for each in languages() for word in catalogue(each, "typed")[f"typed.{thing}"].split(",")
    )


def card_name(card: Card) -> Message:
    return Message(f"word.{card.name.lower()}")


def tile_name(tile: Tile) -> Message:
    return Message(f"word.{tile.name.lower()}")


def turtle_name(turtle: Turtle) -> Message:
    return Message(f"turtle.{turtle.name.lower()}")


def last_jewel(board: Board) -> Message:
    return Message("word.last_jewel" if board.more_jewels else "word.the_jewel")


def slot_name(slot: Slot) -> Message:
    """Such as `card 3`, or `card 2 of the function (run by the frog at card 3)`."""
    if slot.function is None:
        return Message("program.slot.main", card=slot.main + 1)
    return Message("program.slot.called", card=slot.function + 1, frog=slot.main + 1)


def more_cards(missing: Mapping[Card, int]) -> Message:
    """Such as `2 more frog cards and 1 more left card`."""
    return listed(Message("deck.more", n=number, card=card_name(card)) for card, number in missing.items())


def box_note(terrain: Terrain) -> Message | None:
    """A sentence on the tiles that one box lacks, if it lacks any."""
    needed = terrain.tiles_needed()
    over = [
        Message("board.tiles_over", count=needed[tile], tile=tile_name(tile), box=BOX_TILES[tile])
        for tile in terrain.tiles_over_box()
    ]
    return Message("board.over_the_box", tiles=listed(over)) if over else None


def narrate(terrain: Terrain, step: Step) -> Message:
    """A phrase to follow the turtle's name, such as `melts the ice at C2`."""
    (cell, heading), code = step.state.pose, step.event.value
    target = step.target or cell
    if step.event is Event.BUMPED:
        kinds = {"stone": terrain.stone, "ice": step.state.ice, "crate": step.state.crates, "turtle": terrain.cells()}
        code = "into." + next((kind for kind, cells in kinds.items() if target in cells), "edge")
    there = terrain.cell_name(target if terrain.contains(target) else cell)
    way = Message(f"heading.{heading.name.lower()}")
    return Message(f"step.{code}", here=terrain.cell_name(cell), there=there, way=way)
