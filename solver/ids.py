"""The spelling that all puzzle IDs share: a kind letter, a number in base 32 and a check character.

IDs are printed in packs, so this spelling can never change. A new encoding takes a new kind letter.
"""

import re

from solver.errors import InputError
from solver.messages import Message
from solver.text import fold

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's alphabet: no I, L, O or U
_AS_MEANT = str.maketrans("ILO", "110", "-‐‑–—− ")
_SHAPE = re.compile(r"[A-Z][-‐‑–—− ][0-9A-Z][-‐‑–—− 0-9A-Z]{1,200}")
_GROUP = 4
BOARD_KINDS, NUMBER_KINDS = ("T", "M", "J"), ("N", "Q", "S")
BOARD_QUESTION = "P"
KINDS = (*BOARD_KINDS, BOARD_QUESTION, *NUMBER_KINDS)


def _check_value(characters: str) -> int:
    """A polynomial over GF(32), which changes with any one wrong character and any two neighbours swapped."""
    value = 0
    for character in characters:
        value = (value ^ _DIGITS.index(character)) << 1
        if value & 32:
            value ^= 0b100101
    return value


def spell(kind: str, number: int) -> str:
    """The ID of a number, such as `T-4F2K-9X`."""
    digits = "".join(_DIGITS[number >> shift & 31] for shift in range(0, max(number.bit_length(), 1), 5))[::-1]
    digits += _DIGITS[_check_value(kind + digits)]
    return "-".join([kind, *(digits[i : i + _GROUP] for i in range(0, len(digits), _GROUP))])


def kind_of(text: str) -> str | None:
    """The kind letter, if the text is shaped like an ID."""
    text = fold(text).strip().upper()
    return text[0] if _SHAPE.fullmatch(text) else None


def read(text: str) -> tuple[str, int]:
    """The kind letter and the number of an ID. Letter case, spaces, and O for 0 or I for 1 do not matter."""
    characters = fold(text).strip().upper().translate(_AS_MEANT)
    if kind_of(text) is None or len(characters) < 3 or not set(characters) <= set(_DIGITS):
        raise InputError(Message("id.not_one"), text)
    if _DIGITS[_check_value(characters[:-1])] != characters[-1]:
        raise InputError(Message("id.mistyped"), text)
    number = 0
    for character in characters[1:-1]:
        number = number << 5 | _DIGITS.index(character)
    return characters[0], number


def is_id(text: str) -> bool:
    """Whether it has the shape of an ID, and the right check character."""
    try:
        return bool(read(text))
    except InputError:
        return False
