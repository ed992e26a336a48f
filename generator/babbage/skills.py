"""The kinds of sum that a puzzle can be made to practise."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import MappingProxyType

from solver.babbage.rules.chain import Chain
from solver.babbage.rules.numbers import in_field
from solver.babbage.rules.tiles import Move, Operation
from solver.errors import InputError
from solver.messages import Message, listed

Sum = tuple[int, Move]  # a move, and the number that it is made on


def carries(number: int, move: Move) -> bool:
    """Whether anything passes between the ones and the tens when the sum is worked in columns."""
    (tens, ones), operand = divmod(number, 10), move.operand or 0
    match move.operation:
        case Operation.ADD:
            return ones + operand % 10 >= 10
        case Operation.SUBTRACT:
            return ones < operand % 10
        case Operation.MULTIPLY:
            return ones * operand >= 10
        case Operation.DIVIDE:
            return tens % operand > 0
    return False


def _multiplies(number: int, move: Move) -> bool:
    return move.operation is Operation.MULTIPLY and number > 1


def _divides(number: int, move: Move) -> bool:
    return move.operation is Operation.DIVIDE and move.arithmetic(number) > 1


def _carries_or_borrows(number: int, move: Move) -> bool:
    return move.operation in (Operation.ADD, Operation.SUBTRACT) and carries(number, move)


def _never_carries(number: int, move: Move) -> bool:
    return not carries(number, move)


def sums_of(number: int, move: Move, sigma: bool) -> list[Sum]:
    """A line's sums, which are two with sigma."""
    return [(number, move), *[(move.arithmetic(number), move)] * sigma]


def chain_sums(chain: Chain) -> Iterator[Sum]:
    numbers = [chain.start, *(line.result for line in chain.lines)]
    lines = zip(numbers, chain.lines, strict=False)
    return itertools.chain.from_iterable(sums_of(number, line.move, line.sigma) for number, line in lines)


@dataclass(frozen=True)
class Skill:
    """A chain practises it if one of its sums `fits` or, with `always`, if they all do.

    `least_ranges` are the lowest largest numbers that leave room for it in each grade.
    With `times` it needs a `×÷` tile.
    """

    name: str
    fits: Callable[[int, Move], bool]
    least_ranges: tuple[int, ...]
    always: bool = False
    times: bool = False

    def used_by(self, sums: Iterable[Sum]) -> bool:
        return (all if self.always else any)(itertools.starmap(self.fits, sums))


_TABLE = (
    Skill("multiplying", _multiplies, (24, 20, 10, 15, 20, 20), times=True),
    Skill("dividing", _divides, (24, 20, 10, 15, 20, 20), times=True),
    Skill("carrying", _carries_or_borrows, (15, 12, 10, 12, 20, 20)),
    Skill("no-carrying", _never_carries, (10, 10, 10, 12, 20, 20), always=True),
)
SKILLS = MappingProxyType({skill.name: skill for skill in _TABLE})


def skill_named(name: str, add_only: bool) -> Skill:
    """Refuses one that is unknown, or that the tiles leave no way to use."""
    if not isinstance(name, str) or name not in SKILLS:
        cause = Message("numbers.unknown_skill", text=repr(name)[:40], skills=listed(SKILLS, "or"))
        raise InputError(in_field("practise", cause))
    if SKILLS[name].times and add_only:
        others = listed([Message(f"numbers.skill.{skill.name}") for skill in _TABLE if not skill.times], "or")
        raise InputError(Message("numbers.only_adding", skill=Message(f"numbers.skill.{name}"), others=others))
    return SKILLS[name]
