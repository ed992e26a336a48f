"""Graded Robot Turtles puzzles: what each grade promises, the proof of it, and the boards. See docs/grades.md."""
