"""The one list of kinds."""

import msgspec

from generator.kinds.base import Kind, Record, Stored
from generator.kinds.chain import WriteChain
from generator.kinds.missing_tile import FindTile
from generator.kinds.program import WriteProgram
from generator.kinds.table import PlayTogether
from generator.printing.style import PackStyle
from solver import ids
from solver.errors import InputError
from solver.messages import Message

# In the order of a pack's sections, and of the puzzles within a level.
KINDS: list[type[Kind]] = [
    WriteProgram,
    PlayTogether,
    WriteChain,
    FindTile,
]


def load(record: Record, style: PackStyle) -> Kind:
    """Raises `InputError` or `msgspec.ValidationError` for a record that is not as frogmill wrote it."""
    letter, _ = ids.read(msgspec.convert(record, Stored).id)
    for kind in KINDS:
        if kind.letter == letter:
            return kind(record, style)
    raise InputError(Message("pack.record.unknown_kind", letter=letter))
