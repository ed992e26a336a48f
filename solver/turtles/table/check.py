"""Can everyone get home?"""

from dataclasses import dataclass
from typing import Any

from solver.limits import Deadline, Limit
from solver.turtles.notation.grid import board_record
from solver.turtles.rules.board import Layout
from solver.turtles.rules.settings import Rules
from solver.turtles.search.reach import STATUS_WORDS
from solver.turtles.table.facts import Fact, Reasons
from solver.turtles.table.game import Mode, TableGame, Turn
from solver.turtles.table.planning import find_way
from solver.turtles.table.search import Decider


@dataclass(frozen=True)
class TableCheck:
    """Whether everyone can get home with unlimited cards: None if `limit` came first.

    If they can, the referee has replayed `schedule`, which need not be the shortest.
    """

    layout: Layout
    mode: Mode
    rules: Rules
    solvable: bool | None
    schedule: tuple[Turn, ...] = ()
    facts: tuple[Fact, ...] = ()
    limit: Limit | None = None
    seconds: float = 0.0

    @property
    def status(self) -> str:
        return STATUS_WORDS[self.solvable]

    def to_json(self) -> dict[str, Any]:
        return board_record(self.layout) | {
            "mode": self.mode.value,
            "rules": self.rules.to_json(),
            "status": self.status,
            "solvable": self.solvable,
            "schedule": [turn.to_json() for turn in self.schedule] if self.solvable else None,
            "facts": [fact.to_json(self.layout) for fact in self.facts],
            "limit": self.limit and self.limit.value,
            "seconds": round(self.seconds, 6),
        }


def check_layout(layout: Layout, mode: str, rules: Rules, deadline: Deadline) -> TableCheck:
    """Whether everyone can get home in a mode, with a schedule or the reasons why not."""
    game = TableGame.start(layout, mode=mode, rules=rules).with_unlimited_cards()
    decider = Decider(deadline.part())
    solvable, turns, strandings = find_way(game, decider)
    limit = decider.limit if solvable is None else None
    reasons = Reasons(game, decider)
    facts = [] if limit else reasons.who_waits(strandings) if solvable else reasons.why_not()
    return TableCheck(layout, game.mode, game.rules, solvable, turns, tuple(facts), limit, decider.deadline.elapsed)
