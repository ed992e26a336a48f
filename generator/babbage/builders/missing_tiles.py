"""Building missing-tile puzzles: take a needed tile out of a graded round, and offer it among others that fail."""

import itertools
from dataclasses import replace

from generator.babbage.builders.filler import build_round, is_pleasant_answer
from generator.babbage.builders.stock import Arithmetic, Stock, clashes, in_order, stock_for
from generator.babbage.grades import Grade
from generator.babbage.grading import Puzzle, grade_round
from generator.chance import Chance
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.rules.grid import BONUS
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Tile, TileKind
from solver.babbage.search.reach import Reach

CHOICES = 4
_NOT_SUMS = (TileKind.BECOME, TileKind.COPY)  # as choices, these could be judged at a glance


def _lookalikes(answer: Tile, stock: Stock, chance: Chance) -> list[Tile]:
    """The sums of the new columns. Those of the answer's kind and size come first, so that it does not stand out."""
    rows = chance.shuffled(tiles for slot, tiles in stock.items() if BONUS[slot[0]])
    rows.sort(key=lambda tiles: answer not in tiles)
    offered = dict.fromkeys(tile for row in rows for tile in chance.shuffled(row) if tile.kind not in _NOT_SUMS)
    return sorted(offered, key=lambda tile: tile.kind != answer.kind)


def _take_out(round: Round, slot: str, answer: Tile, offered: list[Tile]) -> MissingTile | None:
    """The puzzle in which this tile is missing. The blank goes last, since its place in a sorted column would tell."""
    grid, column = round.grid.without(slot), slot[0]
    rest = [tile for _, tile in grid.items()]
    if Reach(rest, round).completes_all(round, round.lines):
        return None
    fresh = (tile for tile in offered if tile != answer and not clashes(tile, rest))
    failing = (tile for tile in fresh if not Reach([*rest, tile], round).completes_all(round, round.lines))
    choices = in_order([answer, *itertools.islice(failing, CHOICES - 1)])
    if len(choices) < CHOICES:
        return None
    above = [tile for other, tile in grid.items() if other[0] == column]
    closed_up = replace(round, grid=grid.with_columns({column: above}))
    return MissingTile(closed_up, f"{column}{len(above) + 1}", tuple(choices))


def build_missing(grade: Grade, arithmetic: Arithmetic, chance: Chance) -> Puzzle | None:
    """One attempt at a missing-tile puzzle.

    A child soon knows the printed tiles by heart, so the blank is always in a new column. The first grades have none,
    and get a column C of one slot. There is no spare line, since the question is what is possible at all.
    """
    lone = not grade.columns
    built = replace(grade, columns="C", spare_lines=0) if lone else grade
    whole = build_round(built, arithmetic, chance, decoys=not lone)
    if whole is None or (lone and whole.round.grid["C2"]):
        return None
    used = {line.tile for line in whole.answer.lines}
    for slot, tile in chance.shuffled(whole.round.grid.items()):
        if slot in used and BONUS[slot[0]] and tile.kind not in _NOT_SUMS:
            offered = _lookalikes(tile, stock_for(arithmetic, built.columns), chance)
            if missing := _take_out(whole.round, slot, tile, offered):
                puzzle = grade_round(missing)  # with the tiles in new places, a tie may give another answer
                return puzzle if is_pleasant_answer(puzzle.answer, grade.planning) else None
    return None
