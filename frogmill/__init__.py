"""Exact solver and printable puzzle generator for Robot Turtles and Lovelace & Babbage.

The names in the `__init__.pyi` of this package, `frogmill.turtles` and `frogmill.babbage` are public, and everything
else may change. Each is loaded when first used, so that a command pays only for what it needs.
"""

from frogmill.exports import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__, __file__)
