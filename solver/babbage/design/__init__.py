"""Designing a grid: tiles to add so that some numbers are all within so many lines of the start."""

from solver.babbage.design.result import GridDesign, design_grid

__all__ = ["GridDesign", "design_grid"]
