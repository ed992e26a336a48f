"""What each turtle grade promises."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from solver.errors import InputError
from solver.messages import Message
from solver.turtles.questions.question import Task
from solver.turtles.rules.board import Tile

_STONE, _ICE, _CRATE = Tile.STONE, Tile.ICE, Tile.CRATE
DETOUR = 4  # the cards that stone must add to a route
ORDER_FROM = 3  # the grade from which a generated board's nearest jewel is not the one to go for first
# The lowest and highest par with two, three and four jewels. It takes a long route to make the order of two matter.
_BANDS = {
    1: ((4, 11), (6, 14), (8, 17)),
    2: ((7, 14), (9, 17), (11, 20)),
    3: ((11, 23), (13, 24), (15, 25)),
    4: ((13, 25), (15, 26), (17, 27)),
    5: ((7, 12), (7, 13), (7, 14)),
    6: ((11, 17), (11, 18), (11, 19)),
}


@dataclass(frozen=True)
class Grade:
    """One row of the grade table.

    The board cannot be solved without melting or pushing the ice or crates in `needs`, and stone in `needs` forces a
    detour. With a `saving`, par counts the frog, which saves at least so many cards.
    """

    number: int
    idea: str
    promise: str
    par: range
    tiles: tuple[Tile, ...]  # what generated boards may have, unless a designer says otherwise
    needs: tuple[Tile, ...] = ()
    saving: int = 0
    trap_from: int | None = None  # generated one-jewel boards of this par or more have a push that ruins them

    @property
    def frog(self) -> bool:
        return self.saving > 0

    def has(self, task: Task | None) -> bool:
        return self.frog or task is not Task.SHORTEN

    def band(self, jewels: int) -> range:
        """The pars of boards with so many jewels."""
        if jewels == 1:
            return self.par
        lowest, highest = _BANDS[self.number][jewels - 2]
        return range(lowest, highest + 1)

    def needs_trap(self, par: int) -> bool:
        return self.trap_from is not None and par >= self.trap_from


_ALL = (_STONE, _ICE, _CRATE)
_TABLE = (
    Grade(1, Message("skill.turtles.1"), Message("promise.1"), range(2, 9), ()),
    Grade(2, Message("skill.turtles.2"), Message("promise.2"), range(5, 12), (_ICE,), (_ICE,)),
    Grade(3, Message("skill.turtles.3"), Message("promise.3"), range(9, 17), (_STONE, _ICE), (_STONE,)),
    Grade(4, Message("skill.turtles.4"), Message("promise.4"), range(11, 21), _ALL, (_CRATE,), trap_from=15),
    Grade(5, Message("skill.turtles.5"), Message("promise.5"), range(7, 12), _ALL, saving=4),
    Grade(6, Message("skill.turtles.6"), Message("promise.6"), range(11, 17), _ALL, (_ICE, _CRATE), saving=6),
)
GRADES: Mapping[int, Grade] = MappingProxyType({grade.number: grade for grade in _TABLE})


def grade_numbered(number: int) -> Grade:
    if number not in GRADES:
        raise InputError(Message("grading.no_such", most=len(GRADES), grade=repr(number)))
    return GRADES[number]


def span(numbers: range) -> str:
    return Message("join.span", first=numbers[0], last=numbers[-1]) if len(numbers) > 1 else str(numbers[0])
