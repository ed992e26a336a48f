"""The IDs and one-line boards in a line of a list, and the names beside them."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver import ids
from solver.errors import InputError
from solver.text import fold
from solver.turtles.notation.ids import KINDS, board_from_id

_LONGEST_ID = 200
_LETTERS = "".join(ids.KINDS)
_DASH = "[-‐‑–—−]"
_WORD = re.compile(rf"(?<![0-9A-Za-z])([0-9A-Za-z](?:{_DASH}[0-9A-Za-z]+)+|[0-9A-Za-z]+(?:{_DASH}[0-9A-Z]{{2,}})*)")
_AS_PRINTED = re.compile(r"\w(\W\w{4})+\W\w{1,5}")
_MIXED = re.compile(r"\d[A-Z]|[A-Z]\d", re.IGNORECASE)
# One dash or letter may be lost, or every dash.
_DAMAGED = re.compile(
    rf"\w{_DASH}\w{{3}}.*|\w{{4,6}}({_DASH}[0-9A-Z]{{4}})+({_DASH}\w+)?|[{_LETTERS}][0-9A-Z]*\d[A-Z][0-9A-Z]+"
)
_FAINT = re.compile(
    rf"(?<!\S)\w{_DASH}[0-9A-Z]{{2,}}(?![a-z])"  # Y-KJNV
    rf"|^[{_LETTERS.lower()}]{_DASH}[-0-9a-z]+$"  # t-kjnv
    r"|(?<![^\W_])(?=\w{0,2}\d[A-Z]|\w?[A-Z]\d)[0-9A-Z]{4}\b"  # 3Q4T
)
_ADDRESS = re.compile(r"(?<!\S)\S*?[?&]id=([-\w]+)\S*")
_AROUND_NAME = ' \t,;:|=-–—→•·、，；：。"“”「」'
_BULLET = re.compile(r"^(?:\(?\d{1,4}(?:[.)、]|,(?=.))|[*+](?= ))\s*(?!\d)")
_BRACKETED = re.compile(r"[(（\[]([^()（）\[\]]*)[)）\]]")


class Listed(NamedTuple):
    """An ID or a board's text, and the words that may name it, likeliest first."""

    puzzle: str
    names: Sequence[str]


def listed_ids(cells: Sequence[str]) -> list[Listed]:
    """Everything that is meant as an ID, mistyped or not."""
    return with_names([part for cell in filter(None, cells) for part in _parts(cell, alone=len(cells) == 1)])


def with_names(parts: Sequence[tuple[str, bool]]) -> list[Listed]:
    """The puzzles among a line's parts. Each part says whether it is one. A number is the last choice of name."""
    puzzles, between = [], [list[str]()]
    for text, is_puzzle in parts:
        if is_puzzle:
            puzzles.append(text)
            between.append([])
        elif name := _tidy(text):
            between[-1].append(name)
    if len(puzzles) == 1:
        return [Listed(puzzles[0], sorted(between[0][::-1] + between[1], key=str.isdigit))]
    names = [words[::-1] for words in between] if between[0] else between[1:]
    return list(map(Listed, puzzles, names))


def may_be_id(words: str) -> bool:
    """Whether they hold something that only its neighbours can tell from an ID, such as `S-BEND`."""
    return bool(_FAINT.search(words))


def _tidy(name: str) -> str:
    """Without its bullet, and the punctuation that parted it from the puzzle."""
    name = _BULLET.sub("", name.strip()).strip(_AROUND_NAME).rstrip("(（[ ").lstrip(")）]. ").strip(_AROUND_NAME)
    bracketed = _BRACKETED.fullmatch(name)
    return bracketed[1] if bracketed else name if re.search(r"[^\W_]|[^\0-\x7f]", name) else ""


def _parts(cell: str, alone: bool) -> Iterator[tuple[str, bool]]:
    if _is_whole_id(cell, alone):
        yield cell, True
        return
    for text in (_ADDRESS.sub(r"\1", cell), fold(cell)):
        if found := [word for word in _WORD.finditer(text) if _is_id(word[0])]:
            ends = [0, *(word.end() for word in found)]
            for end, word in zip(ends, found, strict=False):
                yield from ((text[end : word.start()], False), (_with_dash(word[0]), True))
            yield text[ends[-1] :], False
            return
    yield cell, False


def _is_whole_id(cell: str, alone: bool) -> bool:
    """It may have spaces for dashes. `T rex` has that shape too, and so has `T-3Q4T Pond`."""
    kind, rest = ids.kind_of(cell), cell[2:]
    if not kind or (" " in rest and cell[1] != " " and (rest not in (rest.upper(), rest.lower()) or may_be_id(rest))):
        return False
    if kind in KINDS and alone:
        with contextlib.suppress(InputError):
            return bool(_AS_PRINTED.fullmatch(cell) or board_from_id(cell))
    return kind in ids.KINDS and bool(_MIXED.search(rest)) and bool(_AS_PRINTED.fullmatch(cell) or ids.is_id(cell))


def _is_id(word: str) -> bool:
    if ids.kind_of(word) in ids.KINDS and not is_word(word) and (ids.is_id(word) or _AS_PRINTED.fullmatch(word)):
        return True
    return bool(
        len(word) < _LONGEST_ID and _MIXED.search(word) and _DAMAGED.fullmatch(word.upper() if word.islower() else word)
    )


def is_word(text: str) -> bool:
    """Whether an ID reads as a word too, as `T-rex` does."""
    return text[2:].isalpha() and not text.isupper()


def _with_dash(word: str) -> str:
    return word if ids.kind_of(word) else f"{word[0]}-{word[1:]}"
