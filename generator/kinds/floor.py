"""What a lesson plan says of a turtle's program: a corner of its board to act out, and where a slip would lead."""

import functools
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from generator.kinds.nudges import facing
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.art.board import board_svg
from generator.printing.style import PackStyle
from generator.turtles.grades import GRADES
from solver.messages import Message, joined, listed
from solver.turtles.notation.phrases import narrate
from solver.turtles.questions.question import program_of, spelling
from solver.turtles.questions.slips import slipped, slips
from solver.turtles.rules.board import JEWEL, Board, Pose, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Event, Run, board_at, run
from solver.turtles.rules.settings import BOOKLET

_LEAST_SIDE, _MOST_SQUARES, _MOST_CARDS, _BEST_STEPS = 3, 20, 9, 6  # of a warm-up
_SHOWN_BY = {Tile.ICE: Event.MELTED, Tile.CRATE: Event.PUSHED}
_TELLING = ("few_frogs", "frog_for_step", "early_laser", "no_laser", "mirror_down", "too_few", "mirror")  # most first


class _Corner(NamedTuple):
    """A part of a puzzle as a small puzzle of its own, with the jewel moved to where that part ends."""

    board: Board
    program: Program
    run: Run
    whole: Run  # of the puzzle


def _span(places: tuple[int, ...], side: int) -> range:
    """The rows or columns that hold these, with enough beside them to go wrong in."""
    low = max(0, min(*places, side - _LEAST_SIDE))
    return range(low, min(side, max(max(places) + 1, low + _LEAST_SIDE)))


def _corners(board: Board, program: Program) -> Iterator[_Corner]:
    whole = run(board, program, BOOKLET)
    for first, length in itertools.product(range(len(program.main)), range(1, _MOST_CARDS + 1)):
        taken = [index for index, step in enumerate(whole.steps) if first <= step.slot.main < first + length]
        if not taken or whole.steps[taken[-1]].slot.main < first + length - 1:
            continue
        stage, steps = whole.stages[taken[0]], whole.steps[taken[0] : taken[-1] + 1]
        symbols = board_at(board, *stage).symbols()
        end = row, column = steps[-1].state.pose.cell
        if symbols[row][column] not in (Tile.EMPTY, Tile.PUDDLE, JEWEL):
            continue
        targets = (step.target for step in steps if step.event in _SHOWN_BY.values() and step.target)
        ys, xs = zip(stage.state.pose.cell, *(step.state.pose.cell for step in steps), *targets, strict=True)
        rows = (
            "".join(
                JEWEL if (y, x) == end else symbols[y][x].replace(JEWEL, Tile.EMPTY) for x in _span(xs, board.width)
            )
            for y in _span(ys, board.height)
        )
        floor, main = Board.from_line("/".join(rows)), program.main[first : first + length]
        part = Program(main, program.function * (Card.FROG in main))
        if (played := run(floor, part, BOOKLET)).won and len(played.steps) == len(steps):
            yield _Corner(floor, part, played, whole)


def _steps(played: Run) -> int:
    return sum(step.card is Card.FORWARD for step in played.steps)


def _distance(played: Run) -> int:
    """The steps from its start to its end, if nothing were in the way."""
    return sum(abs(a - b) for a, b in zip(played.start.pose.cell, played.steps[-1].state.pose.cell, strict=True))


def _cost(corner: _Corner, grade: int | None, frog: bool) -> int:
    """A good corner shows its level's idea and a turn, in a few steps and squares, and leaves much to solve."""
    board, events = corner.board, {step.event for step in corner.run.steps}
    needs = GRADES[grade].needs if grade else ()
    around = bool(board.stone) and _steps(corner.run) > _distance(corner.run)
    missed = sum(_SHOWN_BY[tile] not in events if tile in _SHOWN_BY else not around for tile in needs)
    missed += 2 * (frog and corner.program.count(Card.FROG) < 2)
    shown = len(corner.run.steps) / len(corner.whole.steps)
    faults = 30 * missed + 20 * (Event.TURNED not in events) + round(16 * shown) + 25 * (shown == 1)
    squares, steps = board.height * board.width, len(corner.run.steps)
    return faults + squares + 2 * max(squares - _MOST_SQUARES, 0) + 2 * abs(steps - _BEST_STEPS) + 30 * (steps < 3)


def named(board: Board, pose: Pose) -> Message:
    return Message("question.pose", cell=board.cell_name(pose.cell), heading=facing(pose.heading))


def _calls(program: Program) -> Message:
    main, function = (
        joined(Message(f"card.{Card(letter).name.lower()}") for letter in row)
        for row in (program.main, program.function)
    )
    return Message("plan.floor.frog" if program.function else "plan.floor.calls", main=main, function=function)


def _ending(board: Board, played: Run) -> Message:
    if played.bumps:
        return narrate(board, played.steps[-1])
    return Message("plan.floor.stops", pose=named(board, played.stages[-1].state.pose))


def mistakes(board: Board, program: Program) -> list[tuple[Message, Program]]:
    """Each one slip that makes the program lose, by name. Those that say most about the board's idea come first."""
    found = []
    for slip in slips(board, program):
        wrong = program_of(slipped(spelling(program), [slip]))
        if not (played := run(board, wrong, BOOKLET)).won and played.steps:
            last = played.steps[-1]
            stuck = last.event is Event.BUMPED and last.target in last.state.crates
            found.append(((not stuck, (*_TELLING, slip.kind).index(slip.kind)), Message(f"slip.{slip.kind}"), wrong))
    return [(name, wrong) for _, name, wrong in sorted(found, key=lambda each: each[0])]


def pitfall(board: Board, right: Program, wrong: Program, name: Message, lead: str, style: PackStyle) -> Pitfall:
    """After the `lead`, it names the square where the two programs part, and what then becomes of the turtle."""
    good, bad = (run(board, program, BOOKLET) for program in (right, wrong))
    shared = list(itertools.takewhile(lambda pair: pair[0] == pair[1], zip(good.stages, bad.stages, strict=False)))
    cell = board.cell_name(shared[-1][0].state.pose.cell)
    words = Message("plan.slip.run", lead=lead, slip=name, cell=cell, ending=_ending(board, bad))
    return Pitfall(name, words, board_svg(board, {None: bad}, save_ink=style.save_ink, stop=bad.stages[-1].state.pose))


def pitfalls(board: Board, program: Program, style: PackStyle) -> Iterator[Pitfall]:
    """The first of each name."""
    for name, alike in itertools.groupby(mistakes(board, program), lambda mistake: mistake[0]):
        yield pitfall(board, program, next(alike)[1], name, Message("plan.slip.likely"), style)


def warm_up(board: Board, program: Program, grade: int | None, style: PackStyle) -> WarmUp | None:
    """The class foretells where some cards with a bug will lead, and then mends them."""
    cost = functools.partial(_cost, grade=grade, frog=bool(program.function))
    for corner in sorted(_corners(board, program), key=cost):
        floor, shown, total = corner.board, len(corner.run.steps), len(corner.whole.steps)
        for name, wrong in mistakes(floor, corner.program)[:1]:
            tiles = (tile for tile in (Tile.STONE, Tile.ICE, Tile.CRATE) if floor.cells_of(tile))
            props = listed(Message(f"plan.floor.props.{prop}") for prop in ("jewel", *(t.name.lower() for t in tiles)))
            ending = _ending(floor, run(floor, wrong, BOOKLET))
            steps = [
                Message("plan.floor.predict", pose=named(floor, floor.start), calls=_calls(wrong), ending=ending),
                Message("plan.floor.mend", slip=name, calls=_calls(corner.program)),
                Message("plan.floor.write"),
            ]
            return WarmUp(
                cost(corner),
                Message("plan.floor.ready", width=floor.width, height=floor.height, props=props),
                steps,
                Message("plan.gives.all" if shown == total else "plan.gives.corner", n=shown, total=total),
                {"floor": board_svg(floor, save_ink=style.save_ink)},
            )
    return None


def look_back(board: Board, program: Program, grade: int | None) -> dict[str, Message]:
    played, found = run(board, program, BOOKLET), {}
    steps, events = _steps(played), [step.event for step in played.steps]
    homes: dict[str, str] = {}  # where each crate that has moved began, by where it is
    for step in played.steps:
        if step.event is Event.PUSHED and step.target:
            left = board.cell_name(step.state.pose.cell)
            homes[board.cell_name(step.target)] = homes.pop(left, left)
    if program.function:
        found["frog"] = Message("plan.found.both", first=program.cards, second=len(played.steps))
    if homes:
        found["crate"] = joined(Message("plan.found.moved", first=home, second=end) for end, home in homes.items())
    if grade and Tile.STONE in GRADES[grade].needs and steps > _distance(played) and not board.more_jewels:
        found["detour"] = Message("plan.found.both", first=steps, second=_distance(played))
    if melted := played.start.ice - played.steps[-1].state.ice:
        found["ice"] = listed(sorted(map(board.cell_name, melted)))
    return found | {"turns": Message("plan.found.both", first=steps, second=events.count(Event.TURNED))}
