"""Hints during a game."""

from dataclasses import dataclass

from solver.budget import Budget
from solver.turtles.table.game import Mode, TableGame, Turn
from solver.turtles.table.model import Model
from solver.turtles.table.planning import SIDE_STEPS, find_way
from solver.turtles.table.search import Decider

_HINT_BUDGET = Budget(seconds=5)


@dataclass(frozen=True)
class TableHint:
    """Whether everyone can still get home (None if a limit came first) and, if so, a turn that keeps it so."""

    solvable: bool | None
    turn: Turn | None = None


def is_lost(game: TableGame) -> bool:
    """Whether a brief search proves that not everyone can get home any more."""
    return Decider(Budget(seconds=None)).decide(Model.of(game), SIDE_STEPS).solvable is False


class Coach:
    """Gives hints. It keeps to one schedule while the players do, so following its hints always ends the game."""

    def __init__(self) -> None:
        self._planned: dict[TableGame, Turn] = {}

    def hint(self, game: TableGame, *, budget: Budget = _HINT_BUDGET) -> TableHint:
        """A turn for the player who is next. There is none once the game is over."""
        now = game.with_unlimited_cards()
        if now not in self._planned:
            way = find_way(game, Decider(budget), frog=game.mode is Mode.FROG)
            if not way.turns:
                return TableHint(way.solvable)
            self._planned, ahead = {}, now
            for turn in way.turns:
                self._planned[ahead] = turn
                ahead = ahead.replay([turn])
        return TableHint(True, self._planned[now])
