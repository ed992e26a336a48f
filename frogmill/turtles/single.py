"""One turtle."""
