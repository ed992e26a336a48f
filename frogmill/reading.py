"""The one reader of what a user brings. It decides what kind of text that is, and hands it to that kind's parser.

The parser that a caller wants has the first try, so a text that it can read is never taken for something else, and
no other parser is loaded. Only when it fails do we ask what the text really is, to say so in one sentence.
"""

import inspect
import os
import pkgutil
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import chain, islice, tee
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from frogmill.sources import ID_LETTERS, resolved
from solver import ids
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
    from solver.turtles.rules.board import Board, Layout

_Item = TypeVar("_Item")


class Kind(Enum):
    """Each is the code of the sentence that says what it is, and which command takes it."""

    BOARDS = "read.boards"
    ROUNDS = "read.rounds"
    BOTH = "read.both"  # IDs or JSON records of both games, one a line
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
    Kind.ROUNDS: rf"^\W?(patrons|subroutine|start|private.patron)\W?[ \t]*=|{_ROUND_RECORD}",
    Kind.BOX: r"^lines[ \t]*=|^\[grid\]",
    Kind.BOARDS: r"^[.#IC~*^>v</1-4]{4,}$",
    Kind.CHAIN: r"\A[A-E][1-4] ?([-+*/x×÷=]|swap|copy)",
}
_SAMPLE = 100_000  # characters, as many as a round or a game may have
_LIST_SAMPLE = 1001  # lines, more than a pack may have
_TRIES = 100  # a parser that gives this many errors first has failed


def kind_of(text: str, source: str | None = None) -> Kind | None:
    """What a text is meant to be, if anything in it shows that."""
    sample = text[:_SAMPLE].lstrip("\ufeff").strip()
    if kind := _plain_kind(sample):
        return kind
    if _list_kinds(text) >= _BOTH:
        return Kind.BOTH
    if any(_successes(BOARDS.parsed(sample, source))) and not all(_successes(ROUNDS.parsed(sample, source))):
        return Kind.BOARDS
    lines = "\n".join(map(str.strip, fold(sample).splitlines()))
    signed = (kind for kind, sign in _SIGNS.items() if re.search(sign, lines, re.IGNORECASE | re.MULTILINE))
    return next(signed, _kind_of_line(lines.partition("\n")[0]))


def _plain_kind(text: str) -> Kind | None:
    """The kinds that no parser should try, since a manifest's lines would pass for puzzles."""
    return Kind.PDF if text.startswith(PDF_MARK) else Kind.MANIFEST if _MANIFEST.match(text[:_SAMPLE]) else None


def _successes(found: Iterable[object]) -> Iterator[bool]:
    return (not isinstance(each, InputError) for each in islice(found, _TRIES))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    numbered = enumerate(map(str.strip, text.lstrip("\ufeff").splitlines()), 1)
    return ((number, line) for number, line in numbered if line)


def _list_kinds(text: str) -> set[Kind | None]:
    """The kinds of its first lines, if each is shaped like an ID or a JSON record."""
    lines = [line for _, line in islice(_lines(text), _LIST_SAMPLE)]
    is_list = len(lines) > 1 and all((line[0], line[-1]) == ("{", "}") or ids.kind_of(line) for line in lines)
    return set(map(_kind_of_line, lines)) if is_list else set()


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
        if self.games and (listed := _list_kinds(text)) and (self.kinds == _BOTH or listed >= _BOTH):
            return chain.from_iterable(_placed(self.read(line, source, box), source, at) for at, line in _lines(text))
        found, ahead = tee(self.parsed(text, source, box))
        if not any(_successes(ahead)) and (kind := kind_of(text, source)) and kind not in self.kinds:
            return iter([_wrong_kind(kind, source)])
        return found

    def load(self, *arguments: str | Path, box: "Box | None" = None) -> Iterator[_Item | InputError]:
        """The same for what each argument stands for. A shipped puzzle means the same whatever the box."""
        for argument in arguments:
            try:
                source = resolved(argument, self.games)
            except InputError as error:
                yield error
                continue
            found = self.read(source.text, source.name, None if source.shipped else box)
            yield from _placed(found, source.name, None) if source.typed else found


def _puzzles(
    text: str, source: str | None, box: "Box | None" = None
) -> "Iterable[Board | Layout | Question | InputError]":
    hinted = ids.kind_of(text) in ID_LETTERS["babbage"] or (source or "").lower().endswith(".toml")
    kind = kind_of(text, source)
    return (ROUNDS if kind is Kind.ROUNDS or (hinted and not kind) else BOARDS).parsed(text, source, box)


BOARDS: "Reader[Board | Layout]" = Reader("solver.turtles.notation.reader:read_boards", {Kind.BOARDS}, ["turtles"])
ROUNDS: "Reader[Question]" = Reader(
    "solver.babbage.notation.round_file:read_questions", {Kind.ROUNDS, Kind.BOX}, ["babbage"]
)
PUZZLES: "Reader[Board | Layout | Question]" = Reader(f"{__name__}:_puzzles", _BOTH, [*ID_LETTERS])
CHAIN: "Reader[tuple[WrittenLine, ...]]" = Reader("solver.babbage.notation.chain_text:parse_chain", {Kind.CHAIN})
GAME: "Reader[Game]" = Reader("solver.babbage.game.file.reader:read_game", {Kind.GAME})
MANIFEST: "Reader[Pack]" = Reader("generator.packs.manifest:parse_manifest", {Kind.MANIFEST})


def read_puzzles(
    text: str, source: str | None = None, box: "Box | None" = None
) -> "Iterator[Board | Layout | Question | InputError]":
    """Every board, layout, round and missing-tile puzzle in a text, with an error in the place of each bad one."""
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
