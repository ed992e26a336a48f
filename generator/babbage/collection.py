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
from solver.babbage.notation.sheet_question import TASKS

SEED = 1843
_QUESTIONS = 4
METALS = dict(zip(GRADES, ("tin", "copper", "brass", "steel", "silver", "gold"), strict=True))
_KINDS: dict[str, dict[str, Any]] = {
    "axle bell bolt cam clock cog crank dial drum gear key lever loom piston pulley rivet rod spring valve wheel": {},
    "bead button pin thimble": {"add_only": True, "largest": 20},
    "clue mystery riddle secret": {"missing_tile": True},
}


def _named(puzzle: Puzzle, name: str) -> Puzzle:
    round = replace(puzzle.round, name=name)
    return replace(puzzle, round=round, missing=puzzle.missing and replace(puzzle.missing, round=round))


def collection(grade: int) -> dict[str, Puzzle]:
    puzzles: dict[str, Puzzle] = {}
    for parts, options in _KINDS.items():
        names = [f"{METALS[grade]}-{part}" for part in parts.split()]
        made = generate(grade, len(names), seed=SEED, exclude=list(puzzles.values()), **options)
        puzzles |= {name: _named(puzzle, name) for name, puzzle in zip(names, made, strict=True)}
    return puzzles


def write_questions(grade: int, folder: Path) -> None:
    """A file of IDs for each task, such as `sheet-debug-2.txt`."""
    folder.mkdir(parents=True, exist_ok=True)
    for task in TASKS:
        if not (file := folder / f"sheet-{task}-{grade}.txt").exists():
            sheets = (puzzle.sheet for puzzle in generate(grade, _QUESTIONS, seed=SEED, task=task))
            file.write_text("".join(f"{sheet.question.id}\n" for sheet in sheets if sheet), "utf-8")


if __name__ == "__main__":
    for number in GRADES:
        write_questions(number, Path(sys.argv[1], "questions"))
        folder = Path(sys.argv[1], f"grade-{number}")
        made = collection(number).items()
        write_named({name: puzzle for name, puzzle in made if not (folder / f"{name}.toml").exists()}, folder)
