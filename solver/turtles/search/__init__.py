"""Exact searches for one turtle. `solver` and `optima` load numba. docs/search.md explains the method."""
