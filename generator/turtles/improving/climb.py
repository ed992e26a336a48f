"""Simulated annealing by many walkers, whose result depends on the seed and the steps alone.

The work comes in *legs*: short walks, each with its own random stream. One for each walker is under way at once. As
each is taken in, in order, a new one sets off from one of the higher places that the latest legs reached.
"""

import contextlib
import math
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from generator.chance import Chance
from generator.turtles.improving.edits import Editor
from generator.turtles.improving.gauge import Dropped, Figures, Gauge
from generator.turtles.improving.goals import AIMS, Aim, Goal
from solver.batches import all_good, in_order
from solver.limits import Deadline, Halted
from solver.turtles.rules.board import Board
from solver.turtles.rules.settings import Rules
from solver.turtles.search.kernels.toolchain.loader import handover
from solver.workers import Lanes

_FEWEST_WALKERS, _MOST_WALKERS = 8, 64
_STEPS_A_WALKER = 250_000_000  # more walkers can use more cores, but each gets less far
_LEG_STEPS = 2_000_000
_LEAST_LEGS = 40  # for each walker
_RIVALS = 3  # the ends of other legs that a new one may prefer to its own walker's
_COOLING = 0.7
_HEAD_START = 0.3  # of the steps
_CLIMBING_TO_PROVING = 4  # during the head start
# Boards that are hard to prove would soon take all the steps. So a place counts as lower by so much for each doubling
# of its proof, and a proof is given up when it is so many times as dear as the last.
_TOLL, _DEARER, _CHEAP_PROOF = 0.5, 4, 20_000


class Place(NamedTuple):
    """A board in the one-line notation, and what is known of it."""

    line: str
    figures: Figures
    proof_steps: int
    functions: tuple[str, ...]


class Leg(NamedTuple):
    number: int
    start: Place
    heat: float


class Arrival(NamedTuple):
    end: Place
    best: Place
    steps: int


Progress = Iterator[tuple[Place, int]]  # the best place so far, and the further steps that were taken


@dataclass(frozen=True)
class Climb:
    aim: Aim
    rules: Rules
    editor: Editor
    seed: int
    steps: int

    @property
    def _walkers(self) -> int:
        return min(_FEWEST_WALKERS + self.steps // _STEPS_A_WALKER, _MOST_WALKERS)

    def _rank(self, place: Place) -> tuple[int, int]:
        return self.aim.sign * self.aim.figure(place.figures), -len(self.editor.changes(place.line))

    def _height(self, place: Place) -> float:
        return self.aim.height(place.figures) - _TOLL * math.log2(_CHEAP_PROOF + place.proof_steps)

    def visit(self, gauge: Gauge, line: str, last: Figures | None, least: float, deadline: Deadline) -> Place:
        """Raises `Dropped` or `Halted` unless the board has its figure proved."""
        before = gauge.steps
        with gauge.on(Board.from_line(line), deadline):
            figures = self.aim.measure(gauge, last, least)
        self.aim.figure(figures)
        return Place(line, figures, gauge.steps - before, gauge.functions)

    def _walk(self, leg: Leg, deadline: Deadline) -> Arrival:
        here = best = leg.start
        chance, gauge = Chance(self.seed, "improve", leg.number), Gauge(self.rules, here.functions)
        steps = min(_LEG_STEPS, self.steps // (self._walkers * _LEAST_LEGS) + 1)
        while gauge.steps < steps and not deadline.limit and (line := self.editor.neighbour(here.line, chance)):
            fall = -leg.heat * math.log(1 - chance.fraction())
            allowed = deadline.part(steps=_DEARER * (_CHEAP_PROOF + here.proof_steps))
            with contextlib.suppress(Dropped, Halted):
                there = self.visit(gauge, line, here.figures, self.aim.height(here.figures) - fall, allowed)
                best = max(best, there, key=self._rank)
                if self._height(there) >= self._height(here) - fall:
                    here = there
        return Arrival(here._replace(functions=gauge.functions), best, max(gauge.steps, steps))

    def _arrivals(self, legs: deque[Leg], jobs: int, deadline: Deadline) -> Generator[Arrival, None, None]:
        queue = iter(lambda: legs.popleft() if legs else None, None)  # it runs dry only after a stop
        if jobs == 1:
            return (self._walk(leg, deadline) for leg in queue)
        return Lanes(self._walk, deadline.part(), handover, searches=False).results(queue, jobs, self._walkers - 1)

    def head_start(self, start: Place, jobs: int, deadline: Deadline) -> Progress:
        """Climb by the route alone, which is far quicker. Now and then, see if the board at the top is better."""
        editor, steps = self.editor.for_long_routes(), int(_HEAD_START * self.steps) + 1
        if not (editor and self.aim.follows_route and start.figures.plain):
            return
        by_route = replace(self, aim=AIMS[Goal.PLAIN](frog=False), editor=editor, steps=steps)
        best, tried, climbed, gauge = start, start.line, 0, Gauge(self.rules)
        for top, more in by_route.upwards(start._replace(proof_steps=0), jobs, deadline):
            climbed, before = climbed + more, gauge.steps
            if top.line != tried and (climbed > _CLIMBING_TO_PROVING * gauge.steps or climbed >= steps):
                with contextlib.suppress(Dropped, Halted):
                    there = self.visit(gauge, tried := top.line, None, 0, deadline.part(steps=climbed))
                    best = max(best, there, key=self._rank)
            yield best, more + gauge.steps - before

    def upwards(self, start: Place, jobs: int, deadline: Deadline) -> Progress:
        """Until the steps are spent, or the best cannot be bettered."""
        legs = deque(Leg(number, start, self.aim.heat) for number in range(self._walkers))
        ends, best, spent, chance = deque([start], self._walkers), start, 0, Chance(self.seed, "improve")
        with contextlib.closing(self._arrivals(legs, jobs, deadline)) as arrivals:
            for number, arrival in enumerate(arrivals, self._walkers):
                best, spent = max(best, arrival.best, key=self._rank), spent + arrival.steps
                yield best, arrival.steps
                if spent >= self.steps or deadline.limit or self.aim.is_perfect(best.figures):
                    return
                ends.append(arrival.end)
                highest = max(arrival.end, *(chance.pick(ends) for _ in range(_RIVALS)), key=self._height)
                legs.append(Leg(number, highest, self.aim.heat * (1 - _COOLING * spent / self.steps)))

    def back_towards(self, model: str, best: Place, jobs: int, deadline: Deadline) -> Progress:
        """Make one tile after another as it is in the model, wherever that leaves the figure no worse."""

        def attempt(last: Place, edit: tuple[int, str], each: Deadline, _: int) -> tuple[int, Place | None, int]:
            gauge, least = Gauge(self.rules, last.functions), self.aim.height(last.figures) - _TOLL
            try:
                return edit[0], self.visit(gauge, edit[1], last.figures, least, each), gauge.steps
            except Dropped:
                return edit[0], None, gauge.steps
            except Halted:  # even for want of memory, this ends the work, since the tile is not proved to matter
                return edit[0], None, gauge.steps if each.limit else max(gauge.steps, self.steps)

        left, after = self.steps, -1
        while left > 0:
            edits, budget = self.editor.steps_back(best.line, model, after), replace(deadline.budget, steps=left)
            for place, there, steps in all_good(in_order(partial(attempt, best), edits, budget, jobs)):
                if there and self._rank(there)[0] >= self._rank(best)[0]:
                    best, after = there, place
                yield best, steps
                if (left := left - steps) <= 0 or best is there:
                    break
            else:
                return
