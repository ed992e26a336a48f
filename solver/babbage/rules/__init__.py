"""The pieces of one round, and the referee that states its rules."""
