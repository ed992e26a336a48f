"""Advice, the computer players and the proved solo plan."""
