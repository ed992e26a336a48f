"""Graded puzzles for both games, and the packs that print them."""
