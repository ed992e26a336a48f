"""What a game keeps: its stage, each player's sheet, and a step for every line resolved."""

from dataclasses import dataclass
from enum import StrEnum

from solver.babbage.coaching.marking import MarkedLine
from solver.babbage.game.rules.actions import Pick, Take
from solver.babbage.game.rules.deal import Subroutine
from solver.babbage.game.rules.scoring import Award, Marks
from solver.babbage.rules.round import FIRST_START, Ability, Card, Round


class Stage(StrEnum):
    """What a game is waiting for."""

    PICK = "pick"
    DEAL = "deal"
    WRITE = "write"
    DEBUG = "debug"
    TAKE = "take"
    OVER = "over"


@dataclass(frozen=True)
class Step:
    """A line as it was resolved, starting from `number`. A debug is a step too: the wrong line, with no `take`."""

    round: int
    player: str
    line: int
    number: int
    marked: MarkedLine
    take: Take | None
    awards: tuple[Award, ...] = ()
    cards: tuple[Card | None, ...] = ()  # all that the line could have completed

    @property
    def points(self) -> int:
        return sum(award.points for award in self.awards)


@dataclass(frozen=True)
class Sheet:
    """One player's standing. `points` leaves out the majorities. The fields from `pick` on last for one round."""

    name: str
    unfinished: tuple[Subroutine, ...]
    finished: tuple[Subroutine, ...] = ()
    ready: frozenset[Ability] = frozenset()  # of finished subroutines that have not been activated
    number: int = FIRST_START
    marks: Marks = ()
    points: int = 0
    debugs: int = 0
    pick: Pick | None = None
    active: frozenset[Ability] = frozenset()  # activated, and not yet used on a card
    round: Round | None = None
    lines: tuple[MarkedLine, ...] = ()
    resolved: int = 0
    completed: tuple[Card, ...] = ()
    recomputed: bool = False
