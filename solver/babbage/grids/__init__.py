"""Operator grids apart from any cards: what they reach, how good they are, and designing them."""
