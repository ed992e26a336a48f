"""The manifest: a pack's puzzles, their answers and its style, as JSON. Format 1 must open in every later release."""

import dataclasses
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from generator.packs.records import entry_from
from generator.packs.request import MAX_PUZZLES
from generator.printing.content import Entry
from generator.printing.style import PackStyle
from solver.errors import InputError, LimitError

FORMAT = 1
Record = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Puzzles with their answers, in printing order. Each is the record that the manifest holds.

    `style` is how the pack was last printed, and `source` the manifest that it was loaded from, if any.
    """

    seed: int | None
    puzzles: tuple[Record, ...]
    style: PackStyle = field(default_factory=PackStyle)
    source: Path | None = field(default=None, compare=False)

    def to_json(self) -> dict[str, Any]:
        style = dataclasses.asdict(self.style)
        return {"format": FORMAT, "seed": self.seed, "style": style, "puzzles": list(self.puzzles)}


class _Header(msgspec.Struct):
    format: int


class _Manifest(msgspec.Struct):
    puzzles: Annotated[list[Record], msgspec.Meta(min_length=1)]
    seed: int | None = None
    style: Record = {}


def manifest_text(pack: Pack) -> str:
    """The manifest, with a puzzle on each line."""
    fields = pack.to_json()
    puzzles = ",\n".join(f"    {json.dumps(puzzle, ensure_ascii=False)}" for puzzle in fields.pop("puzzles"))
    head = "".join(f'  "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in fields.items())
    return f'{{\n{head}  "puzzles": [\n{puzzles}\n  ]\n}}\n'


def entries_of(pack: Pack) -> list[Entry]:
    """The puzzles, each with its answer replayed by the referee. Par is only claimed so far."""
    if not 1 <= len(pack.puzzles) <= MAX_PUZZLES:
        raise LimitError(f"a pack holds 1 to {MAX_PUZZLES:,} puzzles, not {len(pack.puzzles):,}")
    entries = []
    for number, record in enumerate(pack.puzzles, 1):
        try:
            entries.append(entry_from(record))
        except (InputError, msgspec.ValidationError) as error:
            raise damaged(number, getattr(error, "cause", str(error))) from None
    for place in ("set", "week"):
        if len({getattr(entry, place) is None for entry in entries}) > 1:
            raise InputError(f"the manifest has been edited or damaged: only some of its puzzles have a {place}")
    return entries


def damaged(number: int, cause: str) -> InputError:
    return InputError(f"puzzle {number} of the manifest has been edited or damaged: {cause}")


def _parse(text: str) -> Pack:
    try:
        fields = msgspec.json.decode(text)
        if (found := msgspec.convert(fields, _Header).format) != FORMAT:
            raise InputError(f"the manifest has format {found}, and this version of frogmill reads format {FORMAT}")
        manifest = msgspec.convert(fields, _Manifest)
        style = msgspec.convert(manifest.style, PackStyle)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise InputError(f"this is not a pack's manifest, or it is damaged: {error}") from None
    pack = Pack(seed=manifest.seed, puzzles=tuple(manifest.puzzles), style=style)
    entries_of(pack)
    return pack


def read_pack(text: str, *, source: str | None = None) -> Pack:
    """The pack in a manifest's text, once every answer has been replayed. This opens no files."""
    try:
        return _parse(text.removeprefix("\N{BYTE ORDER MARK}"))
    except InputError as error:
        raise error.at(source) from None
