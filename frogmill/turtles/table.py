"""Several turtles."""
