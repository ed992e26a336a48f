"""How a long piece of work learns that its budget is spent."""

from collections.abc import Callable

from solver.allowance import Allowance
from solver.budget import Budget
from solver.errors import BudgetError

Expired = Callable[[], bool]


def never() -> bool:
    return False


def expiry(budget: Budget) -> Expired:
    """Starts the budget's clock."""
    allowance = Allowance(budget)
    return lambda: allowance.spent


def stopped_before(goal: str) -> BudgetError:
    return BudgetError(f"the search stopped before {goal}")
