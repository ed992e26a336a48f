"""The shipped puzzles. `python -m generator.babbage.collection puzzles/babbage` makes any that are missing.

A name is the grade's metal and a part of an engine, and within each kind the names run from easy to hard.
A name keeps its puzzle, though the seed may give another in a later release.
"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.babbage.grades import GRADES
from generator.babbage.grading import Puzzle, write_named
from generator.babbage.rounds import generate

SEED = 1843
METALS = dict(zip(GRADES, ("tin", "copper", "brass", "steel", "silver", "gold"), strict=True))
_KINDS: dict[str, dict[str, Any]] = {
    "axle bell bolt cam clock cog crank dial drum gear key lever loom piston pulley rivet rod spring valve wheel": {},
    "bead button pin thimble": {"add_only": True, "largest": 20},
    "clue mystery riddle secret": {"missing_tile": True},
    "bug glitch slip snag": {"task": "debug"},
    "gap hole notch slot": {"task": "fill"},
    "echo mirror rewind trail": {"task": "back"},
}


def _named(puzzle: Puzzle, name: str) -> Puzzle:
    round = replace(puzzle.round, name=name)
    sheet = puzzle.sheet and replace(puzzle.sheet, question=replace(puzzle.sheet.question, round=round))
    return replace(puzzle, round=round, missing=puzzle.missing and replace(puzzle.missing, round=round), sheet=sheet)


def collection(grade: int) -> dict[str, Puzzle]:
    puzzles: dict[str, Puzzle] = {}
    for parts, options in _KINDS.items():
        names = [f"{METALS[grade]}-{part}" for part in parts.split()]
        made = generate(grade, len(names), seed=SEED, exclude=list(puzzles.values()), **options)
        puzzles |= {name: _named(puzzle, name) for name, puzzle in zip(names, made, strict=True)}
    return puzzles


if __name__ == "__main__":
    for number in GRADES:
        folder = Path(sys.argv[1], f"grade-{number}")
        made = collection(number).items()
        write_named({name: puzzle for name, puzzle in made if not (folder / f"{name}.toml").exists()}, folder)
