"""Chains as players write them, right or wrong: `A3 + 60, B1 - 50`."""

import re
from dataclasses import dataclass

from solver.babbage.rules.grid import parse_slot
from solver.babbage.rules.numbers import in_field, split_list
from solver.babbage.rules.tiles import plain_signs
from solver.errors import InputError, LimitError, cause_of
from solver.messages import Message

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


def parse_line(text: str) -> WrittenLine:
    marks = _MARK.findall(text)
    found = _LINE.fullmatch(" ".join(_MARK.sub(" ", text).split()))
    if not found:
        raise InputError(Message("chain.not_a_line", text=repr(text[:40])))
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


def split_chain(text: str) -> list[str]:
    """The text of each line of a chain, where they are separated by commas, semicolons, line ends or just spaces."""
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(in_field("chain", Message("chain.too_long", most=f"{_MAX_CHARACTERS:,}")))
    rows = (" ".join(split_list(_NUMBERING.sub(" ", row))) for row in _COMMENT.sub("", plain_signs(text)).splitlines())
    pieces = [piece for row in rows for part in _BEFORE_SLOT.split(row) if (piece := part.strip(" ."))]
    if len(pieces) > MAX_WRITTEN_LINES:
        raise LimitError(in_field("chain", Message("chain.too_many_lines", n=len(pieces), most=MAX_WRITTEN_LINES)))
    return pieces


def parse_chain(text: str) -> tuple[WrittenLine, ...]:
    lines = []
    for number, piece in enumerate(split_chain(text), 1):
        try:
            lines.append(parse_line(piece))
        except InputError as error:
            raise InputError(Message("chain.at_line", line=number, cause=cause_of(error))) from None
    return tuple(lines)
