"""The numbers of the game: whole, and from 00 to 99."""

import re
import reprlib
from collections.abc import Iterable, Mapping

from solver.errors import InputError
from solver.text import fold

LARGEST = 99
MAX_LISTED = 1000  # chains in one answer

_SEPARATORS = re.compile(r"[\s,;、]+")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_RANGE_JOINT = re.compile(r" ?(?:[-–~]|\.\.|\bto\b) ?")
_WHOLE = re.compile(r"-?[0-9]{1,18}")


def check_number(field: str, number: object, low: int = 0, high: int = LARGEST) -> None:
    """Refuse anything but a whole number in range, naming the field that holds it."""
    if not isinstance(number, int) or isinstance(number, bool):
        raise InputError(f"{field}: {number!r} is not a whole number")
    if not low <= number <= high:
        raise InputError(f"{field}: {number} is outside {low} to {high}")


def split_list(text: str) -> list[str]:
    """The items of a list separated by commas, semicolons or spaces."""
    return [item for item in _SEPARATORS.split(fold(text)) if item]


def parse_number(field: str, value: object) -> int:
    """A whole number, given as one or as text such as `07`. Its range is the caller's to check."""
    if isinstance(value, str) and _WHOLE.fullmatch(text := fold(value).strip()):
        return int(text)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise InputError(f"{field}: {reprlib.repr(value)} is not a whole number")


def parse_numbers(field: str, value: object) -> tuple[int, ...]:
    """Whole numbers, given as a list or as text such as `60, 13 07`."""
    if isinstance(value, str):
        value = split_list(value)
    items = value if isinstance(value, Iterable) and not isinstance(value, Mapping) else [value]
    return tuple(parse_number(field, item) for item in items)


def parse_ranges(field: str, text: str, largest: int = LARGEST) -> tuple[int, ...]:
    """Numbers up to `largest`, written as `13, 20-29` or as `all`."""
    numbers: list[int] = []
    for item in split_list(_RANGE_JOINT.sub("-", fold(text))):
        found = _RANGE.fullmatch(f"0-{largest}" if item.lower() == "all" else item)
        ends = [parse_number(field, end) for end in (found.groups() if found else [item])]
        for end in ends:
            check_number(field, end, high=largest)
        numbers += range(min(ends), max(ends) + 1)
    return tuple(numbers)
