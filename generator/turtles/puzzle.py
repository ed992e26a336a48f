"""A board with its grade, par and answer."""

from dataclasses import asdict, dataclass
from typing import Any

from generator.turtles.difficulty import Features
from solver.budget import Status
from solver.turtles.board import Board
from solver.turtles.notation import board_id, board_text
from solver.turtles.records import board_record
from solver.turtles.rules import DEFAULT_RULES, Rules
from solver.turtles.solution import Answer


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """The answer never bumps, wins at any table, and is optimal under `rules` if it is `proved`.

    `frog` is None where par is for plain programs. `caveats` says how a home-made board falls short of its grade's
    promise, and the grade is None if a limit came before the proof.
    """

    board: Board
    grade: int | None
    plain: Answer
    frog: Answer | None
    features: Features
    optima_complete: bool = True
    rules: Rules = DEFAULT_RULES
    caveats: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return board_id(self.board)

    @property
    def answer(self) -> Answer:
        return self.frog or self.plain

    @property
    def par(self) -> int:
        return self.answer.cards

    @property
    def saving(self) -> int:
        """The cards that the frog saves."""
        return self.plain.cards - self.par

    @property
    def optima(self) -> int:
        """How many programs make par, the answer included. Unless `optima_complete`, there may be more."""
        return self.features.optima

    @property
    def difficulty(self) -> float:
        return self.features.score

    def to_text(self) -> str:
        """The board as it is saved in a file, under a comment that gives no answer away."""
        return f"// {f'Grade {self.grade}' if self.grade else 'No grade'}, par {self.par}\n{board_text(self.board)}"

    def to_json(self) -> dict[str, Any]:
        return board_record(self.board) | {
            "grade": self.grade,
            "par": self.par,
            "rules": self.rules.to_json(),
            "status": (Status.OPTIMAL if self.answer.proved else Status.UNPROVED).value,
            "plain": self.plain.to_json(),
            "frog": self.frog.to_json() if self.frog else None,
            "optima": {"count": self.optima, "complete": self.optima_complete},
            "difficulty": self.difficulty,
            "features": asdict(self.features),
            "caveats": list(self.caveats),
        }
