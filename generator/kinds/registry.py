"""The one list of kinds."""

import msgspec

from generator.kinds.base import Kind, Record, Stored
from generator.kinds.chain import WriteChain
from generator.kinds.missing_tile import FindTile
from generator.kinds.program import WriteProgram
from generator.kinds.question import ABOUT_PROGRAMS
from generator.kinds.sheet import ABOUT_SHEETS
from generator.kinds.table import PlayTogether
from generator.printing.style import PackStyle
from solver import ids
from solver.errors import InputError
from solver.messages import Message
from solver.tasks import WRITE

# In the order of a pack's sections, and of the puzzles within a level: reading comes before writing.
KINDS: list[type[Kind]] = [*ABOUT_PROGRAMS, WriteProgram, PlayTogether, *ABOUT_SHEETS, WriteChain, FindTile]


def tasks() -> list[str]:
    """Those of either game, with writing last."""
    return sorted(dict.fromkeys(kind.task for kind in KINDS), key=lambda task: task == WRITE)


def load(record: Record, style: PackStyle) -> Kind:
    """Raises `InputError` or `msgspec.ValidationError` for a record that is not as frogmill wrote it."""
    stored = msgspec.convert(record, Stored)
    letter, _ = ids.read(stored.question_id or stored.id)
    for kind in KINDS:
        if letter in kind.letter and kind.task == stored.task:
            return kind(record, style)
    raise InputError(Message("pack.record.unknown_kind", letter=letter, task=stored.task[:20]))
