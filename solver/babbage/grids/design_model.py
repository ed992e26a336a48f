"""Grid design as a CP-SAT model. This module loads ortools.

A flag for each tile says that it is added, and a flag for each line and number that the number is reached by then. A
flag may be set only for a reason: the number was reached a line earlier, or a step leads to it from one that was. So
every solution is a real grid, and every real grid has a solution.
"""

from collections import defaultdict
from typing import Any

from ortools.sat.python import cp_model

from solver.babbage.grids.design_search import DesignTask
from solver.babbage.rules.tiles import Tile
from solver.babbage.search import sat
from solver.babbage.search.reach import Reach, members
from solver.limits import NEVER, Deadline, Status

_Flag = cp_model.IntVar
_SETTINGS: dict[str, Any] = {"linearization_level": 0, "cp_model_probing_level": 0}  # clauses relax badly


class DesignModel:
    def __init__(self, task: DesignTask, deadline: Deadline = NEVER) -> None:
        self._model = cp_model.CpModel()
        self._true = self._model.new_constant(1)
        self._task, self._kept = task, task.reach([])
        self._added = {tile: self._model.new_bool_var(str(tile)) for tile in task.offered}
        self._makers: dict[tuple[int, int], list[_Flag]] = defaultdict(list)
        self._numbers = range(task.rules.largest + 1)
        for tile, flag in self._added.items():
            deadline.check()
            reach = Reach([tile], task.rules)
            for number in self._numbers:
                for result in members(reach.after(1 << number)):
                    self._makers[number, result].append(flag)
        reached = {task.rules.start: self._true}
        for line in range(1, task.rules.lines + 1):
            deadline.check()
            reached = self._add_line(reached, line)
        self._model.add_bool_and(reached[target] for target in task.targets)

    def _add_line(self, before: dict[int, _Flag], line: int) -> dict[int, _Flag]:
        rules = self._task.rules
        after = dict.fromkeys(members(self._kept.within(rules.start, line)), self._true)
        for number in self._task.targets if line == rules.lines else self._numbers:
            if number not in after:
                after[number] = self._model.new_bool_var("")
                reasons = [reason for source in before for reason in self._reasons(source, before[source], number)]
                self._model.add_bool_or([~after[number], *reasons])
        return after

    def _reasons(self, source: int, at_source: _Flag, number: int) -> list[_Flag]:
        """Flags, any of which shows that one more line can get from the source to the number."""
        if source == number or self._kept.after(1 << source) >> number & 1:
            return [at_source]
        makers = self._makers[source, number]
        if at_source is self._true or not makers:
            return makers
        both = self._model.new_bool_var("")
        self._model.add_implication(both, at_source)
        self._model.add_bool_or([~both, *makers])
        return [both]

    def choose(self, most: int, deadline: Deadline) -> tuple[bool | None, list[Tile]]:
        """Whether `most` tiles are enough, or None if the budget ran out, and if so which. `most` may only fall."""
        self._model.add(cp_model.LinearExpr.sum(list(self._added.values())) <= most)
        status, solver = sat.run(self._model, deadline, **_SETTINGS)
        if status in (Status.UNSOLVABLE, Status.UNKNOWN):
            return False if status.proved else None, []
        return True, [tile for tile, flag in self._added.items() if solver.boolean_value(flag)]
