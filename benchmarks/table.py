"""Several turtles: how quickly a table is decided, and how quickly fair layouts are made.

The check runs on seeded layouts of four turtles with the whole box scattered at random, which is harsher than anything
that people set up, and stops at 100,000 steps. Its baseline is a breadth-first search over every turtle's cell, the
ice and the crates, with no headings or turn order, given one second a layout. Times are for the verdict alone.
"""

import itertools
import statistics
import time
from collections import deque
from functools import partial

from benchmarks.report import Table, timed
from frogmill import Budget, turtles
from generator.chance import Chance
from solver.limits import Deadline
from solver.turtles.rules.board import BOX_TILES, Heading, Layout, Player, Pose, Tile, Turtle
from solver.turtles.rules.program import Program
from solver.turtles.search.kernels.toolchain.loader import load_kernels
from solver.turtles.table.game import Mode, Position, TableGame, move
from solver.turtles.table.model import Model
from solver.turtles.table.search import Decider

_STEPS = Budget(seconds=None, steps=100_000)
_BASELINE_SECONDS = 1.0
_CARDS = (Program("F"), Program("Z"))


def _scattered(index: int) -> Layout:
    chance = Chance("table", index)
    cells = chance.shuffled(Layout(players=()).cells())
    stone, ice, crates = (
        frozenset(cells.pop() for _ in range(BOX_TILES[tile])) for tile in (Tile.STONE, Tile.ICE, Tile.CRATE)
    )
    players = tuple(Player(turtle, Pose(cells.pop(), Heading(chance.below(4))), cells.pop()) for turtle in Turtle)
    return Layout(stone=stone, ice=ice, crates=crates, players=players)


def _facing(position: Position, heading: Heading) -> Position:
    return position._replace(poses=tuple(pose and Pose(pose.cell, heading) for pose in position.poses))


def _breadth_first(game: TableGame) -> bool | None:
    deadline, start = time.perf_counter() + _BASELINE_SECONDS, _facing(game.position, Heading.UP)
    queue, seen = deque([start]), {start}
    while queue and time.perf_counter() < deadline:
        position = queue.popleft()
        if not position.seats:
            return True
        for seat, heading, card in itertools.product(position.seats, Heading, _CARDS):
            after = _facing(move(game.layout, _facing(position, heading), seat, card, game.rules)[0], Heading.UP)
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return None if queue else False


def _decide(game: TableGame) -> bool | None:
    return Decider(Deadline(_STEPS)).decide(Model.of(game)).solvable


def _row(label: str, results: list[tuple[bool | None, float]]) -> list[str]:
    verdicts, times = [verdict for verdict, _ in results], sorted(seconds * 1000 for _, seconds in results)
    figures = (statistics.median(times), times[len(times) * 95 // 100], times[-1])
    return [label, *(str(verdicts.count(verdict)) for verdict in (True, False, None)), *(f"{ms:.1f}" for ms in figures)]


def run(quick: bool) -> list[Table]:
    layouts = [_scattered(index) for index in range(50 if quick else 1000)]
    checks = [
        _row(f"frogmill, {mode}", [timed(partial(_decide, TableGame.start(layout, mode=mode))) for layout in layouts])
        for mode in (Mode.ONE_CARD, Mode.PROGRAM)
    ]
    sample = [TableGame.start(layout) for layout in layouts[: 2 if quick else 20]]
    checks.append(_row("breadth-first, one-card", [timed(partial(_breadth_first, game)) for game in sample]))

    load_kernels()
    count, made = 1 if quick else 10, []
    for grades in ([2] * 4, [4] * 4, [1, 4], [1, 3, 5], *([] if quick else [[6] * 2, [6] * 4])):
        _, seconds = timed(partial(turtles.generate_layouts, len(grades), grades, count, seed=1, jobs=1))
        made.append([",".join(map(str, grades)), f"{seconds / count:.2f}"])
    return [
        Table(
            "Can everyone get home?", ["Search", "Yes", "No", "Unknown", "Median ms", "95% ms", "Slowest ms"], checks
        ),
        Table("Fair layouts, on one core", ["Grades", "Seconds a layout"], made),
    ]
