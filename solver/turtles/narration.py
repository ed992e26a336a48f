"""What a card did, in words."""

from solver.turtles.board import Cell, Terrain
from solver.turtles.referee import Event, Step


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
