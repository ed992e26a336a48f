"""Exact searches for one turtle. `solver` and `optima` load the kernels. docs/search.md explains the method."""
