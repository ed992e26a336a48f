"""Running CP-SAT so that it gives the same answer every time, and stops when asked. This module loads ortools."""

from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from ortools.sat.python import cp_model

from solver.budget import Budget, Status

_STEPS_PER_UNIT = 1_000_000  # steps of a budget in one unit of CP-SAT's deterministic time
_POLL_SECONDS = 0.05
_STATUS = {
    cp_model.OPTIMAL: Status.OPTIMAL,
    cp_model.INFEASIBLE: Status.UNSOLVABLE,
    cp_model.FEASIBLE: Status.UNPROVED,
    cp_model.UNKNOWN: Status.UNKNOWN,
}


def run(
    model: cp_model.CpModel,
    budget: Budget,
    callback: cp_model.CpSolverSolutionCallback | None = None,
    **parameters: Any,
) -> tuple[Status, cp_model.CpSolver]:
    """What was proved within the budget, and the solver that holds the values."""
    solver = cp_model.CpSolver()
    settings = {"num_workers": 1, "catch_sigint_signal": False, "max_memory_in_mb": budget.memory_mib, **parameters}
    if budget.seconds is not None:
        settings["max_time_in_seconds"] = budget.seconds
    if budget.steps is not None:
        settings["max_deterministic_time"] = budget.steps / _STEPS_PER_UNIT
    for name, value in settings.items():
        setattr(solver.parameters, name, value)
    # Python handles Ctrl-C only while its main thread runs Python, so the search gets a thread of its own.
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, model, callback)
        try:
            while not budget.stopped and wait([search], _POLL_SECONDS).not_done:
                pass
        finally:
            while not search.done():
                solver.stop_search()
                wait([search], _POLL_SECONDS)
    return _STATUS[search.result()], solver
