"""Running CP-SAT so that it gives the same answer every time, and stops when asked. This module loads ortools."""

from functools import partial
from typing import Any

from ortools.sat.python import cp_model

from solver.batches import on_threads
from solver.limits import Deadline, Status

_STEPS_PER_UNIT = 1_000_000  # steps of a budget in one unit of CP-SAT's deterministic time
_STATUS = {
    cp_model.OPTIMAL: Status.OPTIMAL,
    cp_model.INFEASIBLE: Status.UNSOLVABLE,
    cp_model.FEASIBLE: Status.UNPROVED,
    cp_model.UNKNOWN: Status.UNKNOWN,
}


def run(
    model: cp_model.CpModel,
    deadline: Deadline,
    callback: cp_model.CpSolverSolutionCallback | None = None,
    **parameters: Any,
) -> tuple[Status, cp_model.CpSolver]:
    """What was proved by the deadline, and the solver that holds the values. CP-SAT keeps to no memory limit."""
    solver, budget = cp_model.CpSolver(), deadline.budget
    settings = {"num_workers": 1, "catch_sigint_signal": False, **parameters}
    if budget.seconds is not None:
        settings["max_time_in_seconds"] = deadline.seconds_left
    if budget.steps is not None:
        settings["max_deterministic_time"] = budget.steps / _STEPS_PER_UNIT
    for name, value in settings.items():
        setattr(solver.parameters, name, value)
    (outcome,) = on_threads([partial(solver.solve, model, callback)], deadline.part(), solver.stop_search)
    return _STATUS[outcome], solver
