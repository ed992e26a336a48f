"""The results of the planner and of the solo search, kept apart from them so that naming one loads no numpy."""

from dataclasses import dataclass
from typing import Any

from solver.babbage.game.rules.actions import Action
from solver.babbage.game.rules.records import action_record
from solver.babbage.game.rules.referee import Game
from solver.babbage.game.rules.scoring import Marks
from solver.babbage.rules.chain import Line
from solver.limits import Status
from solver.messages import Message


@dataclass(frozen=True)
class AdvisedLine:
    """A line to write. At a patron, `first` is the estimated chance of getting there first, and `marks` what to
    take then."""

    line: Line
    marks: Marks = ()
    first: float | None = None

    def to_json(self) -> dict[str, Any]:
        return self.line.to_json() | {"marks": list(self.marks), "first": self.first}


@dataclass(frozen=True)
class Advice:
    """The next action for one player, with its reasons. It rests on estimates, and is never proved best."""

    round: int
    action: Action
    reasons: tuple[Message, ...]
    lines: tuple[AdvisedLine, ...] = ()

    def to_json(self) -> dict[str, Any]:
        chain = [line.to_json() for line in self.lines]
        record = {"status": "advice", "round": self.round, **action_record(self.action)}
        return record | {"chain": chain, "reasons": list(self.reasons)}


@dataclass(frozen=True)
class SoloPlan:
    """The best solo game found, played to its end by the referee. No plan scores more than `upper_bound`."""

    game: Game
    upper_bound: int

    @property
    def score(self) -> int:
        return max(self.game.scores.values())

    @property
    def status(self) -> Status:
        return Status.OPTIMAL if self.score == self.upper_bound else Status.UNPROVED

    def to_json(self) -> dict[str, Any]:
        record = {"status": self.status.value, "score": self.score, "upper_bound": self.upper_bound}
        return record | {"game": self.game.to_json()}
