"""What a command adds when it is given a pack's puzzle by number: the key's answer, and the mark for a child's."""

from typing import TYPE_CHECKING

from frogmill.cli.common.output import say
from frogmill.sources import pack_puzzle
from solver.errors import InputError

if TYPE_CHECKING:
    from generator.kinds.base import Kind


def printed_puzzle(source: str | None) -> "Kind | None":
    """None for any other source, and for a bad one, whose error is left to the reader."""
    try:
        return pack_puzzle(source or "")
    except InputError:
        return None


def note_answer(source: str) -> None:
    """A question's answer need not be the best program for its board."""
    if (puzzle := printed_puzzle(source)) and puzzle.question_id:
        say(f"The answer to {source} in the key: {puzzle.summary()[0].answer}")
