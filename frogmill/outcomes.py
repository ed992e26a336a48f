"""What both games share: a search's budget, what it proved, and the exceptions."""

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
]
