"""The ready-made boards. `python -m generator.turtles.collection puzzles/turtles` makes them again.

A name's noun tells the grade, and its first letter the place within the grade, from easiest to hardest.
"""

import argparse
import itertools
from dataclasses import replace
from pathlib import Path

from generator.turtles.boards import generate
from generator.turtles.builders.looks import appeal
from generator.turtles.grades import GRADES
from generator.turtles.grading import Puzzle
from generator.turtles.request import PATH_JEWELS, SCREEN_SIDES
from solver.text import write_whole
from solver.turtles.notation.ids import board_id
from solver.turtles.questions.question import Task

_SEED = 1
_DRAWN_FOR_EACH = 2
_QUESTIONS = 7
_NOUNS = dict(zip(GRADES, ("meadow", "igloo", "maze", "barn", "pond", "castle"), strict=True))
_ADJECTIVES = """
    amber breezy cosy dizzy early foggy golden happy inky jolly kind lucky misty
    nifty olive proud quiet rosy sunny tidy upbeat velvet windy yellow zesty
""".split()  # noqa: SIM905


def named_puzzles(grade: int) -> list[Puzzle]:
    """From each two puzzles of about the same difficulty, the one that looks best."""
    drawn = generate(grade, _DRAWN_FOR_EACH * len(_ADJECTIVES), seed=_SEED)
    groups = (drawn[first : first + _DRAWN_FOR_EACH] for first in range(0, len(drawn), _DRAWN_FOR_EACH))
    chosen = (max(group, key=lambda puzzle: appeal(puzzle.board, puzzle.answer.run)) for group in groups)
    names = (f"{adjective.title()} {_NOUNS[grade]}" for adjective in _ADJECTIVES)
    return [replace(puzzle, board=replace(puzzle.board, name=name)) for puzzle, name in zip(chosen, names, strict=True)]


def write_questions(folder: Path) -> None:
    """A file of IDs for each task and grade, such as `debug-2.txt`. These are Play's paths."""
    folder.mkdir(parents=True, exist_ok=True)
    for task, (number, grade) in itertools.product(Task, GRADES.items()):
        if grade.has(task):
            puzzles = generate(number, _QUESTIONS, task=task, size=SCREEN_SIDES.get(number), seed=_SEED)
            text = "".join(f"{puzzle.question.id}\n" for puzzle in puzzles if puzzle.question)
            write_whole({folder / f"{task}-{number}.txt": text.encode()})


def write_jewels(folder: Path) -> None:
    """The same for boards of several jewels, such as `jewels-2.txt`."""
    for number in GRADES:
        puzzles = generate(number, _QUESTIONS, jewels=PATH_JEWELS, size=SCREEN_SIDES.get(number), seed=_SEED)
        text = "".join(f"{board_id(puzzle.board)}\n" for puzzle in puzzles)
        write_whole({folder / f"jewels-{number}.txt": text.encode()})


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the ready-made turtle boards, a folder for each grade.")
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder
    write_questions(root / "questions")
    write_jewels(root / "questions")
    for grade in GRADES:
        folder = root / f"grade-{grade}"
        folder.mkdir(parents=True, exist_ok=True)
        files = {f"{puzzle.board.name.lower().replace(' ', '-')}.txt": puzzle for puzzle in named_puzzles(grade)}
        write_whole({folder / name: puzzle.to_text().encode() for name, puzzle in files.items()})


if __name__ == "__main__":
    main()
