"""Tiles and their moves. The tile `+-17` offers two moves, `+17` and `-17`; a line of a chain makes one of them."""

import re
from dataclasses import dataclass
from enum import StrEnum

from solver.babbage.rules.numbers import LARGEST, number_fault
from solver.errors import InputError
from solver.messages import Message
from solver.text import fold


class Operation(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    BECOME = "="
    SWAP = "swap"
    COPY_TENS = "copy tens"  # 37 gives 33
    COPY_ONES = "copy ones"  # 37 gives 77


class TileKind(StrEnum):
    ADD_SUBTRACT = "+-"
    MULTIPLY_DIVIDE = "*/"
    BECOME = "="
    SWAP = "swap"
    COPY = "copy"
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"


_TWO_WAY = {
    TileKind.ADD_SUBTRACT: (Operation.ADD, Operation.SUBTRACT),
    TileKind.MULTIPLY_DIVIDE: (Operation.MULTIPLY, Operation.DIVIDE),
    TileKind.COPY: (Operation.COPY_TENS, Operation.COPY_ONES),
}
_OPERATIONS = {kind: _TWO_WAY.get(kind) or (Operation(kind),) for kind in TileKind}
_SIGNS = str.maketrans(
    {"±": "+-", "∓": "-+"} | dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("×✕✖∗·", "*") | dict.fromkeys("÷∕⁄", "/")
)
_OTHER_SPELLINGS = {"-+": "+-", "+/-": "+-", "-/+": "+-", "/*": "*/", "*//": "*/"}
_TILE = re.compile(r"([-+*/=]{1,3})([0-9]{1,9})|(swap|copy)")


def plain_signs(text: str) -> str:
    """The text in lower case, with `±`, `×`, `÷`, dashes and full-width characters as a keyboard has them."""
    return fold(text).lower().translate(_SIGNS)


def _printed(sign: str, operand: int | None) -> str:
    if operand is None:
        return sign
    if sign == "=":
        return f"={operand:02}"
    return sign.replace("+-", "±").translate(str.maketrans("-*/", "−×÷")) + str(operand)


@dataclass(frozen=True)
class Move:
    """One thing that a tile can do to a number. `str` gives `*4`, and `label` the printed form, `×4`."""

    operation: Operation
    operand: int | None = None

    def __str__(self) -> str:
        return f"{self.operation}{'' if self.operand is None else self.operand}"

    @property
    def label(self) -> str:
        return _printed(self.operation.value, self.operand)

    def apply(self, number: int, largest: int = LARGEST, exact_division: bool = False) -> int | None:
        """The result, or None where the move is not allowed."""
        if exact_division and self.operation is Operation.DIVIDE and number % (self.operand or 1):
            return None
        result = self.arithmetic(number)
        return result if 0 <= result <= largest else None

    def arithmetic(self, number: int) -> int:
        """The result, in range or not."""
        tens, ones = divmod(number, 10)
        operand = self.operand or 0
        match self.operation:
            case Operation.ADD:
                return number + operand
            case Operation.SUBTRACT:
                return number - operand
            case Operation.MULTIPLY:
                return number * operand
            case Operation.DIVIDE:
                return number // operand
            case Operation.BECOME:
                return operand
            case Operation.SWAP:
                return 10 * ones + tens
            case Operation.COPY_TENS:
                return 11 * tens
            case Operation.COPY_ONES:
                return 11 * ones


@dataclass(frozen=True)
class Tile:
    """An operator tile. `str` gives `+-17`, and `label` the printed form, `±17`."""

    kind: TileKind
    operand: int | None = None

    def __post_init__(self) -> None:
        if self.kind in (TileKind.SWAP, TileKind.COPY):
            if self.operand is not None:
                raise InputError(Message("grid.no_operand", tile=self.kind))
        elif fault := number_fault(self.operand):
            raise InputError(Message("grid.bad_operand", tile=self, cause=fault))
        elif self.operand == 0 and Operation.DIVIDE in _OPERATIONS[self.kind]:
            raise InputError(Message("grid.by_zero", tile=self))

    def __str__(self) -> str:
        return f"{self.kind}{'' if self.operand is None else self.operand}"

    @property
    def label(self) -> str:
        return _printed(self.kind.value, self.operand)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(operation, self.operand) for operation in _OPERATIONS[self.kind])

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """The tile written as `+-17`, `±17`, `x/4`, `=07`, `SWAP` and so on."""
        found = _TILE.fullmatch("".join(plain_signs(text).replace("x", "*").split()))
        sign = found and (found[3] or _OTHER_SPELLINGS.get(found[1], found[1]))
        if not found or sign not in _OPERATIONS:
            raise InputError(Message("grid.not_a_tile", text=repr(text[:40])))
        return cls(TileKind(sign), int(found[2]) if found[2] else None)
