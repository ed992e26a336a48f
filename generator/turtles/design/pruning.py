"""Taking off the tiles that do nothing."""

from generator.turtles.difficulty import traps
from generator.turtles.grades import Grade
from generator.turtles.proof import Facts
from solver.turtles.board import Cell, Tile


def without_idle(facts: Facts, cells: frozenset[Cell], grade: Grade) -> Facts:
    """Of the tiles on these cells, keep those that are on the route, are traps, or are needed for par or the grade."""
    plain = facts.best()
    if plain is None or not (untouched := cells - set(plain.run.route)):
        return facts
    for cell in sorted(untouched - {push.cell for push in traps(facts.board, plain.run, facts.allowance)}):
        lighter = Facts(facts.board.with_tile(cell, Tile.EMPTY))
        if (answer := lighter.best()) and answer.cards == plain.cards and lighter.teaches(grade):
            facts = lighter
    return facts
