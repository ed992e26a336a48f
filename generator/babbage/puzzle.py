"""A round with its answer, grade and difficulty."""

from dataclasses import dataclass, replace
from typing import Any

from generator.babbage.difficulty import difficulty
from generator.babbage.grades import GRADES
from generator.babbage.grading import Evidence
from solver.babbage.chain import Chain
from solver.babbage.expiry import Expired, never
from solver.babbage.ids import round_id
from solver.babbage.missing import MissingTile, Question, missing_record, solve_missing
from solver.babbage.notation import round_text
from solver.babbage.round import Round
from solver.babbage.solution import require_cards
from solver.babbage.tiles import Tile
from solver.wording import counted


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """`answer` is one of the `best_chains` best chains, and `grade` is None for a round too small for grade 1.

    In a missing-tile puzzle `round` has the blank and `tile` is the one choice that works. The answer, the grade and
    the difficulty are then those of the round with that tile in.
    """

    round: Round
    grade: int | None
    answer: Chain
    best_chains: int
    difficulty: int
    missing: MissingTile | None = None
    tile: Tile | None = None

    @property
    def id(self) -> str:
        return self.missing.id if self.missing else round_id(self.round)

    def to_text(self) -> str:
        """The text of a round file, with the grade and the ID in comments and without the answer."""
        grade = f"Grade {self.grade}: {GRADES[self.grade].idea}" if self.grade else "Below grade 1"
        par = f"{counted(self.answer.cards, 'card')} in {len(self.answer.lines)} lines, with bonus {self.answer.bonus}"
        comment = f"# {grade}. Difficulty {self.difficulty}. Par is {par}.\n# {self.id}\n"
        return comment + round_text(self.missing or self.round)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "grade": self.grade,
            "difficulty": self.difficulty,
            "status": "optimal",
            **self.answer.to_json(),
            "count": self.best_chains,
            "round": self.round.to_json(),
            "missing": self.missing and missing_record(self.missing, self.tile),
        }


def puzzle_from(evidence: Evidence) -> Puzzle:
    round, answer, count, grade = evidence.round, evidence.answer, evidence.best_chains, evidence.grade
    score = difficulty(round, answer, count)
    return Puzzle(round=round, grade=grade, answer=answer, best_chains=count, difficulty=score)


def grade_round(round: Question, expired: Expired = never) -> Puzzle:
    """Any round, or a missing-tile puzzle with exactly one answer, solved and graded."""
    if isinstance(round, Round):
        require_cards(round)
        return puzzle_from(Evidence(round, expired))
    tile = solve_missing(round, expired).only_answer()
    return replace(grade_round(round.filled(tile), expired), round=round.round, missing=round, tile=tile)
