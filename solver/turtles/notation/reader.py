"""Finding the boards in a text, however people have laid it out.

`lines` says what each line is, `entries` gathers the lines of each puzzle, `frame` finds the board among them, and
`names` says which words belong to it.
"""

from collections.abc import Callable, Iterator
from typing import NoReturn, TypeVar

from solver import ids
from solver.assumptions import assume
from solver.batches import the_only
from solver.errors import InputError, LimitError
from solver.messages import Message
from solver.turtles.notation.entries import Entry, entries
from solver.turtles.notation.grid import Row, board_from_rows
from solver.turtles.notation.ids import KINDS, board_from_id
from solver.turtles.notation.lines import Kind, classified
from solver.turtles.notation.names import named
from solver.turtles.questions.question import Question
from solver.turtles.rules.board import MAX_SIDE, Board, Layout

_Other = TypeVar("_Other")


def read_boards(text: str, *, source: str | None = None) -> Iterator[Board | Layout | InputError]:
    """Each board or ID in a text, with an error in the place of each bad one. No file is ever opened.

    `source` names the text in errors. If it ends in `.csv` or `.tsv`, the text is read as a spreadsheet.
    """
    return read_list(text, source, no_board)


def read_board(text: str, *, source: str | None = None) -> Board | Layout:
    """The one board or ID in a text. No file is ever opened."""
    return the_only(read_boards(text, source=source), "board", source)


def no_board(text: str, name: str) -> NoReturn:
    raise InputError(Message("board.not_in_record" if text.startswith("{") else "board.other_id"))


def read_list(
    text: str,
    source: str | None,
    other: Callable[[str, str], _Other],
    board: Callable[[Board | Layout], object] = bool,
    asked: Callable[[Question], _Other] | None = None,
) -> Iterator[Board | Layout | _Other | InputError]:
    """As `read_boards`. Any other kind of ID or JSON record goes to `other`, with its name. `board` may refuse one.

    A question goes to `asked`. Without that it stands for its board.
    """
    entry = None
    lines = classified(text, sheet=(source or "").lower().endswith((".csv", ".tsv")))
    for entry in named(entries(lines)):
        try:
            if isinstance(found := _puzzle(entry, other), Question):
                found = asked(found) if asked else _board_of(found, entry)
            if isinstance(found, Board | Layout):
                board(found)
        except InputError as error:
            yield type(error)(error.cause, source or error.source, error.line or entry.numbers()[-1])
        else:
            for note, line in entry.notes:
                assume(note, source, line)
            yield found
    if entry is None:
        yield InputError(Message("board.none_in_it" if source else "board.none"), source)


def _board_of(question: Question, entry: Entry) -> Board:
    if entry.line and entry.line.kind is Kind.ID:
        entry.notes.append((Message("assumed.question", task=question.task.value), entry.line.number))
    return question.board


def _puzzle(entry: Entry, other: Callable[[str, str], _Other]) -> Board | Layout | Question | _Other:
    if entry.rows:
        return board_from_rows(entry.rows, entry.name)
    if (line := entry.line) is None:
        raise InputError(Message("board.stray_line", text=repr(entry.heading[-1].text[:40])))
    if line.kind is Kind.TOO_LONG:
        raise LimitError(Message("board.long_line", most=MAX_SIDE))
    if ids.kind_of(line.id) == ids.BOARD_QUESTION:
        return Question.from_id(line.id, entry.name)
    if line.kind is Kind.BOARD:
        return board_from_rows([Row(row, line.number) for row in line.rows], entry.name)
    if line.kind is Kind.ID and ids.read(line.id)[0] in KINDS:
        return board_from_id(line.id, entry.name)
    return other(line.id or line.text, entry.name)
