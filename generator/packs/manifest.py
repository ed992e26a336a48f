"""The manifest: a pack's puzzles, their answers and its style, as JSON. Format 1 must open in every later release."""

import contextlib
import dataclasses
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from generator.kinds.base import Kind, Puzzles, Record, grouped
from generator.kinds.registry import load
from generator.packs.request import MAX_PUZZLES
from generator.printing.style import MAX_TITLE, PackStyle, one_line
from solver.babbage.game.file.reader import read_game
from solver.babbage.game.file.writer import game_text
from solver.babbage.game.rules.deal import Deal
from solver.errors import InputError, LimitError
from solver.messages import Message

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Puzzles with their answers, in printing order. Each is the record that the manifest holds.

    `style` is how the pack was last printed, and `source` the manifest that it was loaded from, if any.
    `deal` is a whole number game, which is printed after the puzzles.
    """

    seed: int | None
    puzzles: tuple[Record, ...]
    style: PackStyle = field(default_factory=PackStyle)
    source: Path | None = field(default=None, compare=False)
    deal: Deal | None = None

    def to_json(self) -> dict[str, Any]:
        style = {name: value for name, value in dataclasses.asdict(self.style).items() if value or name != "site"}
        game = {"game_file": game_text(self.deal)} if self.deal else {}
        return {"format": FORMAT, "seed": self.seed, "style": style, **game, "puzzles": list(self.puzzles)}


class _Header(msgspec.Struct):
    format: int


class _Manifest(msgspec.Struct):
    puzzles: list[Record]
    seed: int | None = None
    style: Record = {}
    game_file: str | None = None


def manifest_text(pack: Pack) -> str:
    """The manifest, with a puzzle on each line."""
    fields = pack.to_json()
    puzzles = ",\n".join(f"    {json.dumps(puzzle, ensure_ascii=False)}" for puzzle in fields.pop("puzzles"))
    head = "".join(f'  "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in fields.items())
    return f'{{\n{head}  "puzzles": [\n{puzzles}\n  ]\n}}\n'


def puzzles_of(pack: Pack, *, or_game: bool = False) -> list[Kind]:
    """The puzzles, each numbered and with its answer replayed by the referee. Par is only claimed so far.

    A pack that is only a number game is refused, unless `or_game`.
    """
    if pack.deal and not (pack.puzzles or or_game):
        raise InputError(Message("pack.game.no_puzzles"))
    if not (pack.puzzles or pack.deal) or len(pack.puzzles) > MAX_PUZZLES:
        raise LimitError(Message("pack.manifest.size", most=f"{MAX_PUZZLES:,}", puzzles=f"{len(pack.puzzles):,}"))
    puzzles = []
    for number, record in enumerate(pack.puzzles, 1):
        with blaming(number):
            puzzles.append(load(record, pack.style))
    for place in ("set", "tier", "week"):
        if len({getattr(puzzle, place) is None for puzzle in puzzles}) > 1:
            raise InputError(Message(f"pack.manifest.some_{place}s"))
    for booklet in booklets(puzzles).values():
        for number, puzzle in enumerate(booklet, 1):
            puzzle.number = number
    return puzzles


def booklets(puzzles: Puzzles) -> dict[str, list[Kind]]:
    """What each child gets, by its name."""
    return grouped(puzzles, "booklet")


@contextlib.contextmanager
def blaming(number: int) -> Iterator[None]:
    """Say which puzzle of the manifest an error is in."""
    try:
        yield
    except (InputError, msgspec.ValidationError) as error:
        cause = error.cause if isinstance(error, InputError) else str(error)
        raise InputError(Message("pack.manifest.damaged", number=number, cause=cause)) from None


def _style(fields: Record) -> PackStyle:
    """The title may need a font that this computer lacks. That stops its printing, but the manifest still opens."""
    style = msgspec.convert(fields | {"title": ""}, PackStyle)
    title = msgspec.convert(fields.get("title", ""), Annotated[str, msgspec.Meta(max_length=MAX_TITLE)])
    object.__setattr__(style, "title", one_line(title))
    return style


def _deal(text: str) -> Deal:
    try:
        return read_game(text).deal
    except InputError as error:
        raise InputError(Message("pack.manifest.unreadable", cause=error.cause)) from None


def parse_manifest(text: str) -> Pack:
    """The pack, once every answer has been replayed."""
    try:
        fields = msgspec.json.decode(text.removeprefix("\N{BYTE ORDER MARK}"))
        if (found := msgspec.convert(fields, _Header).format) != FORMAT:
            raise InputError(Message("pack.manifest.format", found=found, known=FORMAT))
        manifest = msgspec.convert(fields, _Manifest)
        style = _style(manifest.style)
        deal = None if manifest.game_file is None else _deal(manifest.game_file)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise InputError(Message("pack.manifest.unreadable", cause=str(error))) from None
    pack = Pack(seed=manifest.seed, puzzles=tuple(manifest.puzzles), style=style, deal=deal)
    puzzles_of(pack, or_game=True)
    return pack
