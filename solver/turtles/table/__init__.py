"""Several turtles at one table: the referee, and whether everyone can get home."""
