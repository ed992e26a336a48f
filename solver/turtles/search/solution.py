"""What the searches return."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from solver.display import Shown
from solver.errors import RefereeError
from solver.limits import Limit, Status
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Run, run
from solver.turtles.rules.settings import BOX_DECK, Rules


@dataclass(frozen=True)
class Answer:
    """A program that the referee has seen win. No program of its kind has fewer than `lower_bound` cards."""

    program: Program
    run: Run
    lower_bound: int

    @classmethod
    def refereed(cls, board: Board, program: Program, rules: Rules, lower_bound: int) -> "Answer":
        replay = run(board, program, rules)
        if not replay.won or (rules.deck and not rules.deck.fits(program)):
            raise RefereeError(f"{program} is no answer to {board} under {rules}")
        return cls(program, replay, lower_bound)

    def __str__(self) -> str:
        """Such as `9 (XZXXF with FLFR)`."""
        return f"{self.cards} ({' with '.join(filter(None, (self.program.main, self.program.function)))})"

    def unplayed(self, board: Board, rules: Rules) -> "Answer":
        """An equal answer, whose run is played again when it is first wanted."""
        answer = object.__new__(Answer)
        vars(answer).update(program=self.program, lower_bound=self.lower_bound, bumps=self.bumps, _game=(board, rules))
        return answer

    if not TYPE_CHECKING:  # which would take any name for an attribute

        def __getattr__(self, name: str) -> Run:
            if name != "run":
                raise AttributeError(f"'Answer' object has no attribute {name!r}")
            board, rules = self._game
            return vars(self).setdefault(name, run(board, self.program, rules))

    @property
    def cards(self) -> int:
        return self.program.cards

    @property
    def proved(self) -> bool:
        return self.lower_bound == self.cards

    @cached_property
    def bumps(self) -> int:
        return self.run.bumps

    @property
    def fits_deck(self) -> bool:
        """Whether one player's cards from the box can lay it out."""
        return BOX_DECK.fits(self.program)

    def to_json(self) -> dict[str, Any]:
        return {
            "cards": self.cards,
            "main": self.program.main,
            "function": self.program.function,
            "lower_bound": self.lower_bound,
            "bumps": self.bumps,
            "fits_deck": self.fits_deck,
        }


@dataclass(frozen=True)
class Statistics:
    """How much work a search did. On one thread, `steps` is the same on every machine."""

    steps: int = 0
    prefixes: int = 0  # beginnings of functions that were bounded
    functions: int = 0  # whole functions whose main row was searched
    states: int = 0  # states stored
    peak_bytes: int = 0  # the most memory that the search's stores held


@dataclass(frozen=True)
class Solution(Shown):
    """The best plain program and the best with the frog allowed. Either is None where there is none, or none yet.

    With a limited deck, `short_of_cards` marks an `unsolvable` board that more cards would solve.
    If a `function` was given, `frog` is its best program, however long, and the status is about that.
    """

    board: Board
    rules: Rules
    status: Status
    plain: Answer | None = None
    frog: Answer | None = None
    short_of_cards: bool = False
    limit: Limit | None = None
    seconds: float = 0.0
    statistics: Statistics = Statistics()
    function: str = field(default="", kw_only=True)

    def _gist(self) -> str:
        found = (f"{kind} {answer}" for kind, answer in (("plain", self.plain), ("frog", self.frog)) if answer)
        return f"{', '.join([self.status, *found])}, on {self.board._gist()}"

    def lightened(self) -> Self:
        """An equal solution that holds no runs. Keeping or pickling those costs half as much as the search did."""
        light = object.__new__(type(self))
        for name, value in vars(self).items():
            if isinstance(value, Answer):
                value = value.unplayed(self.board, self.rules)
            vars(light)[name] = value.lightened() if isinstance(value, Solution) else value
        return light

    @property
    def best(self) -> Answer | None:
        return self.frog if self.function else self.frog or self.plain


@dataclass(frozen=True)
class Optima:
    """The optimal programs of a board. `count` is all of them if `complete`, and otherwise those found in time."""

    count: int
    programs: tuple[Program, ...]
    complete: bool
