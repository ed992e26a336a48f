"""Graded Lovelace & Babbage puzzles, and fair set-ups for whole games."""
