"""The best chains of a round, by dynamic programming. Importing this package loads numpy."""

from solver.babbage.search.outcomes import Outcomes, best_chain

__all__ = ["Outcomes", "best_chain"]
