"""The pieces of the game, and the referee that states its rules."""
