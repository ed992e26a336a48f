"""What a command adds when it is given a pack's puzzle by number: the key's answer, and the mark for a child's."""

from typing import TYPE_CHECKING, NoReturn

import click

from frogmill.cli.common.output import Exit, emit, printable, say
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


def mark_answer(puzzle: "Kind", source: str, text: str, as_json: bool) -> NoReturn:
    """End the command with the mark that the text would get as a cell of a class's sheet."""
    from frogmill.cli.turtles.searching import prepare_search

    if puzzle.game == "turtles":
        prepare_search()
    mark, key = puzzle.mark(text), puzzle.summary()[0].answer
    if mark.verdict in ("blank", "unread"):
        raise InputError(mark.why or puzzle.what_to_type(), source)
    if as_json:
        emit({"id": puzzle.id, "task": puzzle.task, "verdict": mark.verdict.value, "why": mark.why, "key": key})
    else:
        click.echo(printable("\n".join(filter(None, (f"{mark.verdict.title()}.", mark.why, f"The key has: {key}")))))
    raise click.exceptions.Exit(Exit.PROVED if mark.verdict.solved else Exit.IMPOSSIBLE)
