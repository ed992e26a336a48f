"""Lovelace & Babbage: solve, check and generate rounds, and score, plan and play games."""

from frogmill.exports import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__, __file__)
