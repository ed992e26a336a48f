"""Robot Turtles drawn for the terminal."""
