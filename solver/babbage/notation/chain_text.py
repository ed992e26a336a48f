"""Chains as players write them, right or wrong: `A3 + 60, B1 - 50`."""

import re
from dataclasses import dataclass

from solver.babbage.rules.grid import parse_slot
from solver.babbage.rules.numbers import split_list
from solver.babbage.rules.tiles import plain_signs
from solver.errors import InputError, LimitError

MAX_WRITTEN_LINES = 100
_MAX_CHARACTERS = 20_000

_COMMENT = re.compile(r"(#|//)[^\r\n]*")
_NUMBERING = re.compile(r"(?:^\s*+[0-9]{1,2}[.):,;]?|[,;]\s*+[0-9]{1,2}[.):])\s*+(?=[a-z][0-9])")
_BEFORE_SLOT = re.compile(r"(?<![a-z])(?=[a-wyz][0-9])")  # x is the times sign
_MARK = re.compile(r"\(?(sigma|[σς∑]|near)\)?")
_LINE = re.compile(
    r"(?P<tile>[a-z][0-9]):? ?(?P<operation>[-+*/x]|swap|copy(?: tens| ones)?)? ?"
    r"(?:=? ?(?P<operand>[0-9]{1,2})(?: ?(?:=|->|→) ?| )|(?:=|->|→) ?)?(?P<result>-?[0-9]{1,4})"
)


@dataclass(frozen=True)
class WrittenLine:
    """What a line says. `operation` is a sign, `swap` or `copy`. With None or `=`, the result shows the move."""

    tile: str
    operation: str | None
    result: int
    sigma: bool = False
    near: bool = False
    operand: int | None = None  # the 5 of `A3 +5 = 60`

    def __str__(self) -> str:
        move = (self.operation or "") + ("" if self.operand is None else f"{self.operand} =")
        words = (self.tile, move, f"{self.result:02}", "sigma" * self.sigma, "near" * self.near)
        return " ".join(word for word in words if word)


def _parse_line(text: str) -> WrittenLine:
    marks = _MARK.findall(text)
    found = _LINE.fullmatch(" ".join(_MARK.sub(" ", text).split()))
    if not found:
        raise InputError(f'{text[:40]!r} is not a line; write the place, the sign and the result, as in "A3 + 60"')
    operation = "*" if found["operation"] == "x" else found["operation"]
    if not operation and not found["operand"] and "=" in text:
        operation = "="
    return WrittenLine(
        tile=parse_slot(found["tile"].upper()),
        operation=operation,
        result=int(found["result"]),
        sigma=any(mark != "near" for mark in marks),
        near="near" in marks,
        operand=int(found["operand"]) if found["operand"] else None,
    )


def parse_chain(text: str) -> tuple[WrittenLine, ...]:
    """The lines of a chain, separated by commas, semicolons, line ends or just spaces."""
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(f"chain: the text is longer than the limit of {_MAX_CHARACTERS:,} characters")
    rows = (" ".join(split_list(_NUMBERING.sub(" ", row))) for row in _COMMENT.sub("", plain_signs(text)).splitlines())
    parts = (part.strip(" .") for row in rows for part in _BEFORE_SLOT.split(row))
    pieces = [part for part in parts if part]
    if len(pieces) > MAX_WRITTEN_LINES:
        raise LimitError(f"chain: {len(pieces)} lines is more than the limit of {MAX_WRITTEN_LINES}")
    lines = []
    for number, piece in enumerate(pieces, 1):
        try:
            lines.append(_parse_line(piece))
        except InputError as error:
            raise InputError(f"chain, line {number}: {error.cause}") from None
    return tuple(lines)
