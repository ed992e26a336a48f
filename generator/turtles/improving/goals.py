"""What makes one board better than another."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum

from generator.turtles.improving.gauge import Dropped, Figures, Gauge
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import run

_ROUTE_WORTH = 0.15  # of a frog card. Long routes tend to have long frog programs, and are far quicker to measure
_LIKELY_GAIN = 1  # in the frog's figure, from one edit. A board that would need more is not worth a proof


class Goal(StrEnum):
    PLAIN = "plain"
    FROG = "frog"
    SAVING = "saving"
    UNIQUE = "unique"
    TIDY = "tidy"


def _cards(program: Program | None) -> int:
    if program is None:
        raise Dropped
    return program.cards


@dataclass(frozen=True)
class Aim(ABC):
    """How to climb to a goal. `frog` says whether the answers that it must keep may use the frog."""

    frog: bool
    sign = 1  # whether the figure should rise or fall
    heat = 1.0  # the fall in height that is accepted one time in e, at first
    follows_route = False  # whether the figure tends to rise with the plain optimum

    @abstractmethod
    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        """`last` is for the board before the edit. With the `least` height that is of use, it can give up early."""

    @abstractmethod
    def figure(self, figures: Figures) -> int:
        """What is reported."""

    def height(self, figures: Figures) -> float:
        """What is climbed."""
        return self.sign * self.figure(figures)

    def is_perfect(self, figures: Figures) -> bool:
        return False


class _LongerRoute(Aim):
    heat = 1.5

    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        return gauge.plain(least)

    def figure(self, figures: Figures) -> int:
        return _cards(figures.plain)


class _LongerFrog(Aim):
    heat = 0.5
    follows_route = True

    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        figures = gauge.plain((least - _cards(last.frog) - _LIKELY_GAIN) / _ROUTE_WORTH if last else 0)
        return gauge.frog(figures, least=least - _ROUTE_WORTH * figures.route)

    def figure(self, figures: Figures) -> int:
        return _cards(figures.frog)

    def height(self, figures: Figures) -> float:
        return self.figure(figures) + _ROUTE_WORTH * figures.route


class _GreaterSaving(Aim):
    follows_route = True

    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        figures = gauge.plain(least + _cards(last.frog) - _LIKELY_GAIN if last else 0)
        return gauge.frog(figures, most=_cards(figures.plain) - max(least, 0))

    def figure(self, figures: Figures) -> int:
        return _cards(figures.plain) - _cards(figures.frog)


class _FewerAnswers(Aim):
    """The fewest cards stay as they are."""

    sign = -1
    heat = 0.5

    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        figures = gauge.plain()
        if self.frog:
            figures = gauge.frog(figures, *[_cards(last.frog)] * 2) if last else gauge.frog(figures)
        elif _cards(figures.plain) != _cards((last or figures).plain):
            raise Dropped
        return gauge.counted(figures, self.frog)

    def figure(self, figures: Figures) -> int:
        return figures.counts[0]

    def height(self, figures: Figures) -> float:
        return -math.log2(self.figure(figures))

    def is_perfect(self, figures: Figures) -> bool:
        return self.figure(figures) == 1


class _FewerTiles(Aim):
    """The same programs stay the shortest, and one that had no equal still has none."""

    sign = -1

    def measure(self, gauge: Gauge, last: Figures | None, least: float) -> Figures:
        figures = gauge.plain(last.route if last else 0)
        if last is None:
            if not (figures.plain or self.frog):
                raise Dropped
            figures = gauge.counted(figures, frog=False)
            return gauge.counted(gauge.frog(figures), frog=True) if self.frog else figures
        kept = [program for program in (last.plain, last.frog) if program]
        lengths = [each and each.cards for each in (figures.plain, last.plain)]
        if lengths[0] != lengths[1] or not all(run(figures.board, each, gauge.rules).won for each in kept):
            raise Dropped
        if last.frog:
            gauge.frog(figures, last.frog.cards, last.frog.cards)
        for frog, count in enumerate(last.counts):
            if count == 1 and gauge.counted(figures, bool(frog)).counts != (1,):
                raise Dropped
        return last._replace(board=figures.board)

    def figure(self, figures: Figures) -> int:
        return sum(figures.board.tiles_needed().values())


AIMS: dict[Goal, type[Aim]] = dict(
    zip(Goal, (_LongerRoute, _LongerFrog, _GreaterSaving, _FewerAnswers, _FewerTiles), strict=True)
)
