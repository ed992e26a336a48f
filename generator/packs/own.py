"""A user's own puzzles, on their way into a pack."""

from typing import Any, NamedTuple

from generator.kinds.base import Kind
from generator.kinds.registry import KINDS
from solver.babbage.notation.missing_tile import Question
from solver.errors import BudgetError, ImpossibleError, InputError, message_of
from solver.limits import Deadline
from solver.messages import Message
from solver.tasks import WRITE
from solver.turtles.questions.question import Question as BoardQuestion
from solver.turtles.rules.board import Board, Layout

OwnPuzzle = Board | Layout | BoardQuestion | Question


class Own(NamedTuple):
    """A user's own puzzle, and the words that say where it came from."""

    puzzle: OwnPuzzle
    source: str

    @property
    def kind(self) -> type[Kind]:
        task = getattr(self.puzzle, "task", WRITE)
        return next(kind for kind in KINDS if isinstance(self.puzzle, kind.adopts) and kind.task == task)

    @property
    def name(self) -> str:
        """A question's is that of its board or round."""
        named: Any = getattr(self.puzzle, "board", getattr(self.puzzle, "round", self.puzzle))
        return named.name or ""

    @property
    def label(self) -> str:
        return Message("pack.own.named", source=self.source, name=self.name[:60]) if self.name else self.source

    def adopted(self, deadline: Deadline) -> Kind:
        try:
            return self.kind.adopt(self.puzzle, deadline)
        except InputError as error:
            raise error.at(self.label) from None
        except (ImpossibleError, BudgetError) as error:
            deadline.check("stopped.pack")
            raise type(error)(Message("pack.own.refused", puzzle=self.label, why=message_of(error))) from None
