"""Other ways to solve a turtle board, for comparison."""
