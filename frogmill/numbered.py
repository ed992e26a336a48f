"""A pack's puzzle by its printed number: `pack.json:3`, with sets `pack.json:B3`, with tiers `pack.json:support-3`."""

import contextlib
import functools
import re

from generator.kinds.base import Kind
from generator.packs.manifest import booklets, parse_manifest, puzzles_of
from generator.packs.marking.labels import booklet_named
from solver.errors import InputError
from solver.marks import tidied, words_for
from solver.messages import Message, listed

_LABEL = re.compile(r"(\D*)(\d+)[ .題]*")


@functools.lru_cache(maxsize=1)  # a command may name many puzzles of one pack
def _booklets(manifest: str) -> dict[str, list[Kind]]:
    return booklets(puzzles_of(parse_manifest(manifest)))


def _booklet(text: str, names: list[str]) -> str | None:
    """The one that the text before a number names. It may also say `Q` or `No.`, unless that is a set's letter."""
    for typed in (text, re.sub(words_for("puzzle"), " ", text)):
        with contextlib.suppress(InputError):
            if booklet_named(typed, names) or not re.search(r"\w", typed):
                return booklet_named(typed, names)
    return None


def puzzle_in(manifest: str, file: str, label: str) -> Kind:
    """The puzzle that a label such as `B3` names. An error shows what to type, beginning with the `file`."""
    every = _booklets(manifest)
    parts = _LABEL.fullmatch(tidied(label))
    named = _booklet(parts[1], list(every)) if parts else None
    puzzles = every[named or next(iter(every))]
    first, number = puzzles[0], int(parts[2]) if parts else 0
    exists = 1 <= number <= len(puzzles)
    if named is not None and exists:
        return puzzles[number - 1]
    example = f"{file}:{first.booklet}{'-' * bool(first.tier)}{number if exists else 1}"
    if named or not first.booklet:
        raise InputError(Message("numbered.range", n=len(puzzles), example=example))
    code = "numbered.tiers" if first.tier else "numbered.sets"
    raise InputError(Message(code, names=listed(every), example=example))
