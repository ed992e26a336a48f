"""The first hint for a board: the one fact about its answer that helps most without giving the cards away."""

from typing import NamedTuple

from solver.messages import Message, joined
from solver.turtles.rules.board import Cell, Heading, Terrain
from solver.turtles.rules.program import Card
from solver.turtles.rules.referee import Event
from solver.turtles.search.solution import Answer


class Nudge(NamedTuple):
    """What is said, and how many steps of the run a picture of it shows."""

    words: Message
    steps: int


def facing(heading: Heading) -> Message:
    return Message(f"heading.{heading.name.lower()}")


def _waypoint(route: list[Cell]) -> Cell:
    """The cell that strays furthest from the direct way, or failing that the middle one."""

    def detour(index: int) -> tuple[int, int]:
        (row, column), ends = route[index], (route[0], route[-1])
        return sum(abs(row - y) + abs(column - x) for y, x in ends), -abs(2 * index - len(route))

    return route[max(range(1, len(route) - 1), key=detour)]


def nudge(terrain: Terrain, answer: Answer) -> Nudge:
    program, run = answer.program, answer.run
    poses = [run.start.pose, *(step.state.pose for step in run.steps)]
    events = [None, *(step.event for step in run.steps)]

    def at(steps: int, name: str, cell: Cell | None = None, **params: object) -> Nudge:
        here, heading = poses[steps]
        params |= {"cell": terrain.cell_name(cell or here), "heading": facing(heading)}
        return Nudge(Message(f"paper.hints.{name}", **params), steps)

    if called := [index for index, step in enumerate(run.steps) if step.slot.main == program.main.find(Card.FROG)]:
        start = terrain.cell_name(poses[called[0]].cell)
        return at(called[-1] + 1, "stretch", start=start, length=len(program.function), times=program.count(Card.FROG))
    if collected := [steps for steps, event in enumerate(events) if event is Event.COLLECTED]:
        order = joined(terrain.cell_name(poses[steps].cell) for steps in (*collected, -1))
        return at(collected[-1], "jewels", order=order)
    if Event.PUSHED in events:
        return at(events.index(Event.PUSHED), "push")
    if Event.MELTED in events:
        return at(shot := events.index(Event.MELTED), "melt", run.steps[shot - 1].target)
    if terrain.stone and len(run.route) > 3:
        return at([pose.cell for pose in poses].index(_waypoint(run.route)), "pass")
    if corners := [steps for steps, event in enumerate(events[:-1]) if event is Event.TURNED is not events[steps + 1]]:
        return at(corners[-1], "turn" if poses[corners[-1]].cell != poses[0].cell else "turn_first")
    return at(len(run.steps), "straight")
