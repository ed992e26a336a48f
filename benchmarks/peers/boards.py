"""The boards that the turtle benchmarks run on: the test cases, and seeded random ones."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from solver.turtles.rules.board import BOX_TILES, Board

CASES = Path(__file__).parents[2] / "tests" / "cases"


def case_boards(name: str) -> list[Board]:
    with (CASES / f"{name}.tsv").open(encoding="utf-8") as file:
        lines = dict.fromkeys(row["board"] for row in csv.DictReader(file, delimiter="\t"))
    return [Board.from_line(line) for line in lines]


def scattered_boards(seed: int, jewels: int = 1) -> Iterator[Board]:
    """Endless 8 by 8 boards with the whole box of tiles in random places."""
    chance, tiles = random.Random(seed), "".join(tile * count for tile, count in BOX_TILES.items())
    while True:
        cells = list((tiles + "*" * jewels + chance.choice("^>v<")).ljust(64, "."))
        chance.shuffle(cells)
        yield Board.from_line("/".join("".join(cells[start : start + 8]) for start in range(0, 64, 8)))
