"""The next card to lay."""

from dataclasses import dataclass
from typing import Any

from solver.limits import Deadline, Status
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Ending, Event, Run, State, board_at, run, run_from
from solver.turtles.rules.settings import Rules, bump_free
from solver.turtles.search.reach import reach


@dataclass(frozen=True)
class Hint:
    """Take `take_back` cards off the end of the main row, then lay `card`. `rest` is a shortest plain finish.

    `card` is None if the program already wins (`optimal`), the board is `unsolvable`, or time ran out (`unknown`).
    """

    status: Status
    card: Card | None = None
    take_back: int = 0
    rest: str = ""

    def to_json(self) -> dict[str, Any]:
        card = self.card and self.card.value
        return {"status": self.status.value, "card": card, "take_back": self.take_back, "rest": self.rest}


class Guide:
    """What can still be done from the states of a run on one board, by one deadline."""

    def __init__(self, board: Board, rules: Rules, deadline: Deadline) -> None:
        self.board = board
        self.rules = bump_free(Rules(rules.laser))
        self.deadline = deadline
        self._ways: dict[State, str | None] = {}

    def is_lost(self, state: State) -> bool:
        """Whether it is proved that the jewel cannot be reached."""
        if self.deadline.limit:
            return False
        return reach(board_at(self.board, state), self.deadline).solvable is False

    def dead_end(self, played: Run) -> int | None:
        """The index of the first push after which the jewel cannot be reached. No other card can lose a board."""
        pushes = (index for index, step in enumerate(played.steps) if step.event is Event.PUSHED)
        return next((index for index in pushes if self.is_lost(played.steps[index].state)), None)

    def way_on(self, state: State) -> str | None:
        """A shortest plain program from here, or None if there is none or the budget ran out first."""
        from solver.turtles.search.solver import solve

        if state not in self._ways and not self.deadline.limit:
            found = solve(board_at(self.board, state), self.rules, self.deadline, frog=False)
            self._ways[state] = found.plain.program.main if found.plain and found.plain.proved else None
        return self._ways.get(state)


def next_card(board: Board, program: Program, rules: Rules, deadline: Deadline) -> Hint:
    played, guide = run(board, program, rules), Guide(board, rules, deadline)
    if played.won:
        return Hint(Status.OPTIMAL)
    if guide.is_lost(played.start):
        return Hint(Status.UNSOLVABLE)
    fatal = guide.dead_end(played)
    if fatal is None and played.ending is Ending.BUG:
        fatal = len(played.steps) - 1
    kept = len(program.main) if fatal is None else played.steps[fatal].slot.main
    state = next((step.state for step in reversed(played.steps) if step.slot.main < kept), played.start)
    rest = guide.way_on(state)
    if rest is None:
        return Hint(Status.UNKNOWN)
    card = Card.FROG if _frog_helps(guide, state, program.function, len(rest)) else Card(rest[0])
    return Hint(Status.OPTIMAL, card, len(program.main) - kept, rest)


def _frog_helps(guide: Guide, state: State, function: str, cards_to_go: int) -> bool:
    """Whether the player's function, run from here, does more than any one plain card can."""
    played = run_from(guide.board, guide.board.jewel, state, Program(function), guide.rules)
    if not played.steps or played.bumps:
        return False
    after = "" if played.won else guide.way_on(played.steps[-1].state)
    return after is not None and len(after) < cards_to_go - 1
