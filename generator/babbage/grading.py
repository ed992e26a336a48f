"""Any round as a puzzle, with its grade and answer, and puzzles saved as round files."""

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.babbage.difficulty import difficulty, sheet_difficulty
from generator.babbage.grades import GRADES
from generator.babbage.proof import Evidence
from generator.tiers import CORE, in_tier, tier_field
from solver.babbage.notation.ids import round_id
from solver.babbage.notation.missing_tile import MissingTile, Question, missing_record
from solver.babbage.notation.round_file import round_text
from solver.babbage.notation.sheet_question import SheetQuestion
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.round import Round, require_cards
from solver.babbage.rules.tiles import Tile
from solver.babbage.search.sheets import SheetAnswer, solve_sheet
from solver.babbage.search.solution import solve_missing
from solver.display import Shown
from solver.errors import InputError
from solver.limits import NEVER, Deadline
from solver.messages import Message
from solver.tasks import WRITE
from solver.text import check_writable, write_whole


@dataclass(frozen=True, kw_only=True)
class Puzzle(Shown):
    """`answer` is one of the `best_chains` best chains, and `grade` is None for a round that fits no grade.

    In a missing-tile puzzle `round` has the blank and `tile` is the one choice that works. The answer, the grade and
    the difficulty are then those of the round with that tile in.

    A question has a `sheet`, which holds what is shown and its one answer. The `id` and the grade are its round's.
    """

    round: Round
    grade: int | None
    answer: Chain
    best_chains: int
    difficulty: int
    missing: MissingTile | None = None
    tile: Tile | None = None
    sheet: SheetAnswer | None = None
    tier: str | None = None  # the one that was asked for, or whose promise is kept where the core's is not

    @property
    def id(self) -> str:
        return self.missing.id if self.missing else round_id(self.round)

    @property
    def task(self) -> str:
        return self.sheet.question.task if self.sheet else WRITE

    def _gist(self) -> str:
        par = f"cards {self.answer.cards}, bonus {self.answer.bonus} ({self.answer})"
        return f"grade {self.grade}, {self.task}, {par}, in {(self.missing or self.round)._gist()}"

    def to_text(self) -> str:
        """The text of a round file, with the grade and the ID in comments and without the answer."""
        grade = f"Grade {in_tier(self.grade, self.tier)}: {GRADES[self.grade].idea}" if self.grade else "No grade"
        head = f"# {grade}. Difficulty {self.difficulty}."
        if self.sheet:
            return f"{head} The task is {self.task}.\n{round_text(self.sheet.question)}"
        cards = self.answer.cards
        par = f"{cards} card{'s' * (cards != 1)} in {len(self.answer.lines)} lines, with bonus {self.answer.bonus}"
        return f"{head} Par is {par}.\n# {self.id}\n{round_text(self.missing or self.round)}"

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "grade": self.grade,
            **tier_field(self.tier),
            "difficulty": self.difficulty,
            "status": "optimal",
            **self.answer.to_json(),
            "count": self.best_chains,
            "round": self.round.to_json(),
            "missing": self.missing and missing_record(self.missing, self.tile),
            **(self.sheet.to_json() if self.sheet else {"task": WRITE}),
        }


def puzzle_from(evidence: Evidence) -> Puzzle:
    round, answer, count, grade = evidence.round, evidence.answer, evidence.best_chains, evidence.grade
    score = difficulty(round, answer, count)
    tier = evidence.kept.tier if evidence.kept and evidence.kept.tier != CORE else None
    return Puzzle(round=round, grade=grade, answer=answer, best_chains=count, difficulty=score, tier=tier)


def asking(puzzle: Puzzle, sheet: SheetAnswer) -> Puzzle:
    return replace(puzzle, sheet=sheet, difficulty=sheet_difficulty(sheet))


def grade_round(round: Question, deadline: Deadline = NEVER) -> Puzzle:
    """Any round, or a question or missing-tile puzzle with exactly one answer, solved and graded."""
    if isinstance(round, Round):
        require_cards(round)
        return puzzle_from(Evidence(round, deadline))
    if isinstance(round, SheetQuestion):
        sheet = solve_sheet(round)
        return asking(grade_round(round.round, deadline), sheet)
    tile = solve_missing(round, deadline).only_answer()
    return replace(grade_round(round.filled(tile), deadline), round=round.round, missing=round, tile=tile)


def _free_files(folder: Path) -> Iterator[Path]:
    files = (folder / f"round-{number:03}.toml" for number in itertools.count(1))
    return itertools.filterfalse(os.path.lexists, files)


def make_folder(folder: Path) -> None:
    """Make it if need be, and refuse one that cannot be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        code = "numbers.folder_is_file" if isinstance(error, FileExistsError) else "numbers.bad_folder"
        raise InputError(Message(code, reason=error.strerror), str(folder)) from None
    check_writable(next(_free_files(folder)))


def write_named(puzzles: Mapping[str, Puzzle], folder: Path) -> list[Path]:
    make_folder(folder)
    contents = {folder / f"{name}.toml": puzzle.to_text().encode() for name, puzzle in puzzles.items()}
    write_whole(contents)
    return list(contents)


def save_puzzles(puzzles: Iterable[Puzzle], folder: str | Path) -> list[Path]:
    """Write `round-001.toml` and so on in a folder, which is made if need be. Names that are taken are passed over."""
    names = (file.stem for file in _free_files(Path(folder)))
    return write_named(dict(zip(names, puzzles, strict=False)), Path(folder))
