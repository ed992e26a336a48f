"""Building missing-tile puzzles: take a needed tile out of a graded round, and offer it among others that fail."""

from dataclasses import replace

from generator.babbage.arithmetic import Arithmetic, stock_for
from generator.babbage.builder import build_round
from generator.babbage.grades import Grade
from generator.babbage.puzzle import Puzzle
from generator.babbage.steps import Steps
from generator.babbage.tileset import clashes, in_order
from generator.chance import Chance
from solver.babbage.grid import BONUS
from solver.babbage.missing import MissingTile, solve_missing
from solver.babbage.tiles import Tile, TileKind

CHOICES = 4


def _wrong_choices(puzzle: Puzzle, slot: str, answer: Tile, offered: list[Tile]) -> list[Tile]:
    """Tiles that fail in the slot. Those that look like the answer come first, so that it does not stand out."""
    round = puzzle.round
    tiles = dict(round.grid.items())
    rest = [tile for other, tile in tiles.items() if other != slot]
    wrong: list[Tile] = []
    for tile in sorted(offered, key=lambda tile: tile.kind != answer.kind):
        if not clashes(tile, tiles.values()) and not Steps([*rest, tile], round).completes_all(round, round.lines):
            wrong.append(tile)
            if len(wrong) == CHOICES - 1:
                break
    return wrong


def build_missing(grade: Grade, arithmetic: Arithmetic, chance: Chance) -> Puzzle | None:
    """One attempt at a missing-tile puzzle.

    A child soon knows the printed tiles by heart, so the blank is always in a new column. The first grades have none,
    and get a column C of one tile. There is no spare line, since the question is what is possible at all.
    """
    lone = not grade.columns
    built = replace(grade, columns="C", spare_lines=0) if lone else grade
    puzzle = build_round(built, arithmetic, chance, decoys=not lone)
    if puzzle is None or (lone and puzzle.round.grid["C2"]):
        return None
    grid = puzzle.round.grid
    used = {line.tile for line in puzzle.answer.lines}
    for slot, answer in chance.shuffled(grid.items()):
        if slot not in used or not BONUS[slot[0]] or answer.kind in (TileKind.BECOME, TileKind.COPY):
            continue
        stock = stock_for(arithmetic, built.columns)
        sums = {t: None for s, tiles in stock.items() if s[0] == slot[0] for t in tiles if t.kind != TileKind.BECOME}
        choices = in_order([answer, *_wrong_choices(puzzle, slot, answer, chance.shuffled(sums))])
        missing = MissingTile(replace(puzzle.round, grid=grid.without(slot)), slot, tuple(choices))
        if len(choices) == CHOICES and list(solve_missing(missing).working) == [answer]:
            return replace(puzzle, round=missing.round, missing=missing, tile=answer)
    return None
