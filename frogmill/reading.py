"""The one reader of what a user brings. It decides what kind of text that is, and hands it to that kind's parser.

The parser that a caller wants has the first try, so a text that it can read is never taken for something else, and
no other parser is loaded. Only when it fails do we ask what the text really is, to say so in one sentence.
"""

import inspect
import os
import pkgutil
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import islice, tee
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from frogmill.sources import ID_LETTERS, resolved
from solver import ids
from solver.assumptions import listening
from solver.batches import all_good
from solver.errors import InputError
from solver.messages import Message
from solver.text import PDF_MARK, fold, read_file

if TYPE_CHECKING:
    from generator.packs.manifest import Pack
    from solver.babbage.game.rules.referee import Game
    from solver.babbage.notation.chain_text import WrittenLine
    from solver.babbage.notation.missing_tile import Question
    from solver.babbage.rules.round import Box
    from solver.turtles.questions.question import Question as BoardQuestion
    from solver.turtles.rules.board import Board, Layout

    Puzzle = Board | Layout | BoardQuestion | Question

_Item = TypeVar("_Item")


class Kind(Enum):
    """Each is the code of the sentence that says what it is, and which command takes it."""

    BOARDS = "read.boards"
    ROUNDS = "read.rounds"
    BOTH = "read.both"  # a list of both games' puzzles
    BOX = "read.box"
    CHAIN = "read.chain"
    GAME = "read.game"
    MANIFEST = "read.manifest"
    PDF = "read.pdf"


_BOTH = {Kind.BOARDS, Kind.ROUNDS}
_ROUND_RECORD = r'"round"\s*:\s*\{|"patrons"\s*:(?!\s*\[\s*\{)'  # in a game's record, patrons are objects
_MANIFEST = re.compile(r'\ufeff?\s*\{.*?("puzzles"\s*:\s*\[|"format"\s*:)', re.DOTALL)
# What gives away even a damaged text. The first that is found decides.
_SIGNS = {
    Kind.GAME: r"^player [^:\n]+:[ \t]*\d",
    Kind.ROUNDS: rf"^\W?(patrons|subroutine|start|private.patron|question.id)\W?[ \t]*=|{_ROUND_RECORD}",
    Kind.BOX: r"^lines[ \t]*=|^\[grid\]",
    Kind.BOARDS: r"^[.#IC~*^>v</1-4]{4,}$",
    Kind.CHAIN: r"\A[A-E][1-4] ?([-+*/x×÷=]|swap|copy)",
}
_ROUND_KEY = re.compile(
    r"^\W*(patrons|subroutine|start|private.patron|lines|question.id)\W?[ \t]*=|^\s*\{\s*$",
    re.IGNORECASE | re.MULTILINE,
)
_SAMPLE = 100_000  # characters, as many as a round or a game may have
_LIST_SAMPLE = 1001  # lines, more than a pack may have
_TRIES = 100  # a parser that gives this many errors first has failed


def kind_of(text: str, source: str | None = None) -> Kind | None:
    """What a text is meant to be, if anything in it shows that."""
    sample = text[:_SAMPLE].lstrip("\ufeff").strip()
    if kind := _plain_kind(sample):
        return kind
    with listening(None):
        listed = _kinds_listed(sample, source)
        if Kind.BOARDS in listed and not all(_successes(_ROUND_FILE.parsed(sample, source))):
            return Kind.BOTH if listed >= _BOTH else Kind.BOARDS
    return _signed(sample) or next(iter(listed), _kind_of_line(sample.partition("\n")[0]))


def _signed(text: str) -> Kind | None:
    lines = "\n".join(map(str.strip, fold(text[:_SAMPLE]).splitlines()))
    return next((kind for kind, sign in _SIGNS.items() if re.search(sign, lines, re.IGNORECASE | re.MULTILINE)), None)


def _plain_kind(text: str) -> Kind | None:
    """The kinds that no parser should try, since a manifest's lines would pass for puzzles."""
    return Kind.PDF if text.startswith(PDF_MARK) else Kind.MANIFEST if _MANIFEST.match(text[:_SAMPLE]) else None


def _successes(found: Iterable[object]) -> Iterator[bool]:
    return (not isinstance(each, InputError) for each in islice(found, _TRIES))


def _kinds_listed(text: str, source: str | None) -> set[Kind]:
    """The games whose puzzles come first in a text, if it is read as boards or as a list."""
    from solver.turtles.notation.reader import read_list

    found = islice(read_list(text, source, lambda line, _: _kind_of_line(line)), _LIST_SAMPLE)
    return {
        each if isinstance(each, Kind) else Kind.BOARDS for each in found if not isinstance(each, InputError | None)
    }


def _kind_of_line(line: str) -> Kind | None:
    """Of an ID or a JSON record. A title such as `Q 12` has the shape of an ID, but not its check character."""
    letter, record = ids.is_id(line) and ids.kind_of(line), line if line.startswith("{") else ""
    if letter in ID_LETTERS["turtles"] or '"board":' in record:
        return Kind.BOARDS
    return Kind.ROUNDS if letter in ID_LETTERS["babbage"] or re.search(_ROUND_RECORD, record) else None


def _placed(found: Iterable[_Item], source: str | None, line: int | None) -> Iterator[_Item | InputError]:
    return (type(each)(each.cause, source, line) if isinstance(each, InputError) else each for each in found)


def _wrong_kind(kind: Kind, source: str | None) -> InputError:
    stem = Path(source).stem.removesuffix("-teacher") if source and source.lower().endswith(".pdf") else "pack"
    return InputError(Message(kind.value, stem=stem) if kind is Kind.PDF else Message(kind.value), source)


@dataclass(frozen=True)
class Reader(Generic[_Item]):
    """For texts of some `kinds`, which may hold puzzles of some `games`. The parser is named, and loaded when used."""

    parser: str
    kinds: set[Kind]
    games: Sequence[str] = ()

    def parsed(self, text: str, source: str | None, box: "Box | None" = None) -> Iterator[_Item | InputError]:
        """What the parser makes of it, whether that gives one item or several, and raises its errors or gives them."""
        parse = pkgutil.resolve_name(self.parser)
        takes, given = inspect.signature(parse).parameters, {"source": source} | ({"box": box} if box else {})
        try:
            found = parse(text, **{name: given[name] for name in given if name in takes})
        except InputError as error:
            found = error.at(source)
        return found if isinstance(found, Iterator) else iter([found])

    def read(self, text: str, source: str | None = None, box: "Box | None" = None) -> Iterator[_Item | InputError]:
        """Every item in a text, with an error in the place of each bad one. This opens no files."""
        if (kind := _plain_kind(text)) and kind not in self.kinds:
            return iter([_wrong_kind(kind, source)])
        found, ahead = tee(self.parsed(text, source, box))
        if not any(_successes(ahead)) and (kind := kind_of(text, source)) and kind not in self.kinds:
            return iter([_wrong_kind(kind, source)])
        return found

    def load(self, *arguments: str | Path, box: "Box | None" = None) -> Iterator[_Item | InputError]:
        """The same for what each argument stands for."""
        for argument in arguments:
            try:
                source = resolved(argument, self.games)
            except InputError as error:
                yield error
                continue
            found = self.read(source.text, source.name, None if source.whole else box)
            yield from _placed(found, source.name, None) if source.typed else found


def _listed(text: str, source: str | None, box: "Box | None", kinds: set[Kind]) -> "Iterator[Puzzle | InputError]":
    """Boards, and lists of either game's puzzles with their names. A puzzle that is not of the `kinds` is an error."""
    from solver.turtles.notation.reader import no_board, read_list

    def question(line: str, name: str) -> "Question":
        if _kind_of_line(line) is not Kind.ROUNDS and Kind.BOARDS in kinds:
            no_board(line, name)
        if Kind.ROUNDS not in kinds:
            raise _wrong_kind(Kind.ROUNDS, None)
        return _renamed(next(all_good(_ROUND_FILE.parsed(line, None, box))), name)

    def board(found: "Board | Layout") -> None:
        if Kind.BOARDS not in kinds:
            raise _wrong_kind(Kind.BOARDS, None)

    # Where either game's puzzles are wanted, they are to be printed or played, so a question is kept whole.
    return read_list(text, source, question, board, (lambda asked: asked) if kinds == _BOTH else None)


def _renamed(question: "Question", name: str) -> "Question":
    from solver.babbage.rules.round import Round

    if not isinstance(question, Round):
        return replace(question, round=replace(question.round, name=question.round.name or name or None))
    return replace(question, name=question.name or name or None)


def _boards(text: str, source: str | None) -> "Iterator[Puzzle | InputError]":
    return _listed(text, source, None, {Kind.BOARDS})


def _rounds(text: str, source: str | None, box: "Box | None" = None) -> "Iterator[Puzzle | InputError]":
    found, ahead = tee(_ROUND_FILE.parsed(text, source, box))
    if all(_successes(ahead)) or not _is_list(text, source):
        return found
    return _listed(text, source, box, {Kind.ROUNDS})


def _is_list(text: str, source: str | None) -> bool:
    """Whether it lists number puzzles. A round's own file is no list, even if it mentions an ID."""
    with listening(None):
        return not _ROUND_KEY.search(fold(text[:_SAMPLE])) and Kind.ROUNDS in _kinds_listed(text[:_SAMPLE], source)


def _puzzles(text: str, source: str | None, box: "Box | None" = None) -> "Iterator[Puzzle | InputError]":
    hinted = (source or "").lower().endswith(".toml")
    kind = kind_of(text, source)
    if (kind is Kind.ROUNDS or (hinted and not kind)) and not _is_list(text, source):
        return _ROUND_FILE.parsed(text, source, box)
    return _listed(text, source, box, _BOTH)


def _printable(text: str, source: str | None, box: "Box | None" = None) -> "Iterator[Puzzle | Game | InputError]":
    is_game = _signed(text) is Kind.GAME and kind_of(text, source) is Kind.GAME
    return GAME.parsed(text, source, box) if is_game else _puzzles(text, source, box)


_ROUND_FILE: "Reader[Question]" = Reader("solver.babbage.notation.round_file:read_questions", {Kind.ROUNDS})
BOARDS: "Reader[Board | Layout]" = Reader(f"{__name__}:_boards", {Kind.BOARDS}, ["turtles"])
ROUNDS: "Reader[Question]" = Reader(f"{__name__}:_rounds", {Kind.ROUNDS, Kind.BOX}, ["babbage"])
PUZZLES: "Reader[Puzzle]" = Reader(f"{__name__}:_puzzles", {*_BOTH, Kind.BOTH}, [*ID_LETTERS])
PRINTABLE: "Reader[Puzzle | Game]" = Reader(f"{__name__}:_printable", {*PUZZLES.kinds, Kind.GAME}, PUZZLES.games)
CHAIN: "Reader[tuple[WrittenLine, ...]]" = Reader("solver.babbage.notation.chain_text:parse_chain", {Kind.CHAIN})
GAME: "Reader[Game]" = Reader("solver.babbage.game.file.reader:read_game", {Kind.GAME})
MANIFEST: "Reader[Pack]" = Reader("generator.packs.manifest:parse_manifest", {Kind.MANIFEST})


def read_puzzles(text: str, source: str | None = None, box: "Box | None" = None) -> "Iterator[Puzzle | InputError]":
    """Every board, layout, round and question in a text, with an error in the place of each bad one."""
    return PUZZLES.read(text, source, box)


def read_pack(text: str, *, source: str | None = None) -> "Pack":
    """The pack in a manifest's text, once every answer has been replayed. This opens no files."""
    return next(all_good(MANIFEST.read(text, source)))


def is_manifest(argument: str) -> bool:
    """Whether it names a file that is meant as a manifest, damaged or not. A pipe can be read only once, so is none."""
    if not os.path.isfile(argument):  # noqa: PTH113
        return False
    kind = kind_of(read_file(argument), argument)
    return kind is Kind.MANIFEST or (kind is None and argument.lower().endswith(".json"))
