"""The user's own boards and rounds: solved, graded and made into records like the generated ones."""

from typing import Any, NamedTuple

from generator.babbage.grading import grade_round
from generator.packs.manifest import Record
from generator.packs.progress import Tracker
from generator.packs.proving import PROOF_STEPS, proved_grade
from generator.printing.fonts import check_printable
from generator.printing.style import one_line
from generator.turtles.grades import GRADES
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.rules.round import Round
from solver.errors import BudgetError, ImpossibleError, InputError
from solver.turtles.coaching.diagnosis import diagnose
from solver.turtles.notation.grid import board_record
from solver.turtles.rules.board import Board, Layout, Player
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.table.check import check_layout
from solver.turtles.table.game import Mode

OwnPuzzle = Board | Layout | Round | MissingTile
_WORTH_A_FROG = 4  # the cards that the frog must save on an ungraded board, as in its own grade


class Own(NamedTuple):
    """A puzzle, and the words that say where it came from."""

    puzzle: OwnPuzzle
    source: str

    @property
    def name(self) -> str:
        return (self.puzzle.round if isinstance(self.puzzle, MissingTile) else self.puzzle).name or ""

    @property
    def label(self) -> str:
        return f"{self.source} ({self.name[:60]})" if self.name else self.source

    def check_name(self) -> None:
        check_printable(one_line(self.name), self.label)


def _solved(board: Board, tracker: Tracker) -> dict[str, Any]:
    """The grade, par and programs of a board under the booklet's rules."""
    from solver.turtles.search.solver import solve

    solution = solve(board, BOOKLET, tracker.deadline.part(steps=PROOF_STEPS))
    plain, frog = solution.plain, solution.frog
    if plain is None or frog is None:
        if solution.status.proved:
            raise ImpossibleError(
                diagnose(board, tracker.deadline.part(steps=PROOF_STEPS)).explanation or "It has no answer."
            )
        raise BudgetError("The search reached its limit before it found an answer.")
    grade = proved_grade(board, tracker)
    with_frog = GRADES[grade].frog if grade else plain.cards - frog.cards >= _WORTH_A_FROG
    par = frog.cards if with_frog else plain.cards
    return {"grade": grade, "par": par, "plain": plain.to_json(), "frog": frog.to_json() if with_frog else None}


def _seat(layout: Layout, player: Player, tracker: Tracker) -> dict[str, Any]:
    """A turtle that cannot get home without the others' help has no par."""
    try:
        solved = _solved(layout.alone(player), tracker)
    except ImpossibleError:
        return {"turtle": player.turtle.label, "grade": None, "par": None, "main": "", "function": ""}
    answer = solved["plain"] if solved["plain"]["cards"] == solved["par"] else solved["frog"]
    rows = {field: answer[field] for field in ("main", "function", "lower_bound")}
    return {"turtle": player.turtle.label, "grade": solved["grade"], "par": solved["par"], **rows}


def _layout_record(layout: Layout, tracker: Tracker) -> Record:
    check = check_layout(layout, Mode.ONE_CARD, BOOKLET, tracker.deadline.part(steps=PROOF_STEPS))
    if check.solvable is None:
        raise BudgetError("The search reached its limit before it found a way home for everyone.")
    if not check.solvable:
        raise ImpossibleError(" ".join(fact.sentence(layout) for fact in check.facts))
    seats = [_seat(layout, player, tracker) for player in layout.players]
    return board_record(layout) | {
        "grade": max((seat["grade"] for seat in seats if seat["grade"]), default=None),
        "seats": seats,
        "mode": check.mode.value,
        "schedule": [turn.to_json() for turn in check.schedule],
    }


def _round_record(round: Round | MissingTile, tracker: Tracker) -> Record:
    puzzle = grade_round(round, tracker.deadline)
    if not puzzle.answer.cards:
        raise ImpossibleError("No chain completes any of its cards.")
    if puzzle.missing and all(line.tile != puzzle.missing.slot for line in puzzle.answer.lines):
        raise InputError("the best chain does not use the missing tile")
    return puzzle.to_json()


def _record(puzzle: OwnPuzzle, tracker: Tracker) -> Record:
    if isinstance(puzzle, Round | MissingTile):
        return {"game": "babbage", **_round_record(puzzle, tracker)}
    if isinstance(puzzle, Layout) and len(puzzle.players) > 1:
        return {"game": "turtles", **_layout_record(puzzle, tracker)}
    board = puzzle.alone(puzzle.players[0]) if isinstance(puzzle, Layout) else puzzle
    return {"game": "turtles", **board_record(board), **_solved(board, tracker)}


def own_record(own: Own, tracker: Tracker) -> Record:
    """Raises `ImpossibleError`, naming the puzzle, if it has no answer."""
    try:
        return _record(own.puzzle, tracker)
    except InputError as error:
        raise error.at(own.label) from None
    except (ImpossibleError, BudgetError) as error:
        tracker.deadline.check("stopped.pack")
        raise type(error)(f"{own.label} cannot go in a pack. {error}") from None
