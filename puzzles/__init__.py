"""Ready-made puzzles as text, installed as the package `frogmill_puzzles`."""
