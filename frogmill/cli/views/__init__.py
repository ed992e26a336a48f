"""Terminal drawing for the commands that belong to neither game."""
