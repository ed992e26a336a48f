"""Lovelace & Babbage: solve, check and generate rounds, and score, plan and play games."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
