"""A pack's puzzle by its printed number: `pack.json:3`, with sets `pack.json:B3`, with tiers `pack.json:support-3`."""

import functools
import re

from generator.kinds.base import Kind
from generator.packs.manifest import booklets, parse_manifest, puzzles_of
from solver.errors import InputError
from solver.messages import Message, languages, listed, say
from solver.text import fold

_LABEL = re.compile(r"(\D*)(\d+)")


@functools.lru_cache(maxsize=1)  # a command may name many puzzles of one pack
def _booklets(manifest: str) -> dict[str, list[Kind]]:
    return booklets(puzzles_of(parse_manifest(manifest)))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text)).casefold()


def _names(puzzle: Kind) -> set[str]:
    """All that its booklet is called on paper, in any language."""
    codes = ["paper.set"] if puzzle.set else []
    codes += [f"paper.tiers.{part}.{puzzle.tier}" for part in ("names", "shapes") if puzzle.tier]
    said = (say(language, code, name=puzzle.booklet) for language in languages() for code in codes)
    return {_bare(name) for name in (puzzle.booklet, *said)}


def puzzle_in(manifest: str, file: str, label: str) -> Kind:
    """The puzzle that a label such as `B3` names. An error shows what to type, beginning with the `file`."""
    every = _booklets(manifest)
    parts = _LABEL.fullmatch(fold(label).strip(" ."))
    named = [name for name, (first, *_) in every.items() if parts and _bare(parts[1]) in _names(first)]
    puzzles = every[named[0] if named else next(iter(every))]
    first, number = puzzles[0], int(parts[2]) if parts else 0
    exists = 1 <= number <= len(puzzles)
    if named and exists:
        return puzzles[number - 1]
    example = f"{file}:{first.booklet}{'-' * bool(first.tier)}{number if exists else 1}"
    if named or not first.booklet:
        raise InputError(Message("numbered.range", n=len(puzzles), example=example))
    code = "numbered.tiers" if first.tier else "numbered.sets"
    raise InputError(Message(code, names=listed(every), example=example))
