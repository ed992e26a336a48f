"""Help for a player: what went wrong in a chain."""
