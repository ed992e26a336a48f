"""Help for a player: why a board is impossible, what went wrong in a program, and the next card."""
