"""Robot Turtles: read, solve, check, run, draw and generate boards."""

from frogmill.exports import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__, __file__)
