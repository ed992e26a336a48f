"""Exact solver and printable puzzle generator for Robot Turtles and Lovelace & Babbage.

What this package, `frogmill.turtles` and `frogmill.babbage` export is public. Everything else may change.
"""

from frogmill import babbage, turtles
from frogmill.packs import *  # noqa: F403
from solver.budget import Budget, Status
from solver.errors import BudgetError, FrogmillError, ImpossibleError, InputError, LimitError, RefereeError

__all__ = [
    "Budget",
    "BudgetError",
    "FrogmillError",
    "ImpossibleError",
    "InputError",
    "LimitError",
    "RefereeError",
    "Status",
    "babbage",
    "turtles",
]
