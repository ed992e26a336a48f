"""Help for a player: what went wrong in a chain, and the next line."""
