"""Exact searches for one turtle. Importing this loads numba. docs/search.md explains the method."""

from solver.turtles.search.kernels.compiling import compile_kernels, is_compiled
from solver.turtles.search.optima import optimal_programs
from solver.turtles.search.solving import reach, solve

__all__ = ["compile_kernels", "is_compiled", "optimal_programs", "reach", "solve"]
