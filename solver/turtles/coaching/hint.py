"""The next card to lay."""

from dataclasses import dataclass
from typing import Any

from solver.limits import Deadline, Status
from solver.turtles.coaching.repair import Fix, changes
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import MAX_CARDS, Card, Program
from solver.turtles.rules.referee import Ending, Event, Run, Stage, board_at, run
from solver.turtles.rules.settings import Rules, bump_free
from solver.turtles.search.reach import reach


@dataclass(frozen=True)
class Hint:
    """Take `take_back` cards off the end of the main row, then lay `card`. `rest` is a shortest plain finish.

    `card` begins a shortest finish with the player's function. It is None if the program already wins (`optimal`), the
    board is `unsolvable`, or time ran out (`unknown`). `fix` is better still: it mends a function that is one card from
    that of a shortest program.
    """

    status: Status
    card: Card | None = None
    take_back: int = 0
    rest: str = ""
    fix: Fix | None = None

    def to_json(self) -> dict[str, Any]:
        card, fix = self.card and self.card.value, self.fix and self.fix.to_json()
        return {"status": self.status.value, "card": card, "take_back": self.take_back, "rest": self.rest, "fix": fix}


class Guide:
    """What can still be done from the stages of a run on one board, by one deadline."""

    def __init__(self, board: Board, rules: Rules, deadline: Deadline) -> None:
        self.board = board
        self.rules = bump_free(Rules(rules.laser))
        self.deadline = deadline
        self._ways: dict[tuple[Stage, str], str | None] = {}

    def is_lost(self, stage: Stage) -> bool:
        """Whether it is proved that the board cannot be won from here."""
        if self.deadline.limit:
            return False
        return reach(board_at(self.board, *stage), self.deadline).solvable is False

    def dead_end(self, played: Run) -> int | None:
        """The index of the first push after which the board cannot be won. No other card can lose a board."""
        pushes = (index for index, step in enumerate(played.steps) if step.event is Event.PUSHED)
        return next((index for index in pushes if self.is_lost(played.stages[index + 1])), None)

    def way_on(self, stage: Stage, function: str = "") -> str | None:
        """A shortest main row from here, or None if there is none or the budget ran out first."""
        from solver.turtles.search.solver import main_rows

        if (stage, function) not in self._ways and not self.deadline.limit:
            (self._ways[stage, function],) = main_rows(
                board_at(self.board, *stage), self.rules, self.deadline, [function]
            )
        return self._ways.get((stage, function))

    def function_fix(self, program: Program) -> Fix | None:
        """A change to a function that is in no shortest program, which makes it one that is.

        Of several, the one that leaves the least to do after the main row that has been laid.
        """
        from solver.turtles.search.solver import main_rows, solve

        def cards_left(fix: Fix) -> int:
            played = run(self.board, fix.program, self.rules)
            if played.won or not played.steps:
                return 0
            way = None if played.bumps else self.way_on(played.stages[-1], fix.program.function)
            return len(way) if way else MAX_CARDS

        best = solve(self.board, self.rules, self.deadline.part(0.5)).frog
        if not (best and best.proved and best.program.function) or len(program.function) >= best.cards:
            return None
        fixes = {fix.program.function: fix for fix in changes(program, "function")}
        functions = [program.function, *fixes]
        rows = zip(functions, main_rows(self.board, self.rules, self.deadline, functions), strict=True)
        good = [function for function, row in rows if row and len(function + row) == best.cards]
        return None if program.function in good else min(map(fixes.__getitem__, good), key=cards_left, default=None)


def next_card(board: Board, program: Program, rules: Rules, deadline: Deadline) -> Hint:
    played, guide = run(board, program, rules), Guide(board, rules, deadline)
    if played.won:
        return Hint(Status.OPTIMAL)
    if guide.is_lost(played.stages[0]):
        return Hint(Status.UNSOLVABLE)
    fatal = guide.dead_end(played)
    if fatal is None and played.ending is Ending.BUG:
        fatal = len(played.steps) - 1
    kept = len(program.main) if fatal is None else played.steps[fatal].slot.main
    stage = played.stages[sum(step.slot.main < kept for step in played.steps)]
    rest = guide.way_on(stage)
    if rest is None:
        return Hint(Status.UNKNOWN)
    card = Card((guide.way_on(stage, program.function) or rest)[0])
    fix = guide.function_fix(program) if program.function else None
    return Hint(Status.OPTIMAL, card, len(program.main) - kept, rest, fix)
