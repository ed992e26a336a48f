"""Questions about a board other than writing its program: what each asks, its one answer, its slips and its ID."""
