"""The numbers of the game, whole and from 00 to 99, and the fields that hold them."""

import re
import reprlib
from collections.abc import Iterable, Mapping

from solver.errors import InputError
from solver.messages import ENGLISH, Message, catalogue
from solver.text import fold

LARGEST = 99
MAX_LISTED = 1000  # chains in one answer

_SEPARATORS = re.compile(r"[\s,;、]+")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_RANGE_JOINT = re.compile(r" ?(?:[-–~]|\.\.|\bto\b) ?")
_WHOLE = re.compile(r"-?[0-9]{1,18}")


def in_field(key: str, cause: Message) -> Message:
    """The cause after the name of its field. A file's reader finds the line to blame from the parameter `key`."""
    code = f"round.field.{key}"
    return Message("round.in_field", key=key, field=Message(code) if code in catalogue(ENGLISH) else key, cause=cause)


def number_fault(number: object, low: int = 0, high: int = LARGEST) -> Message | None:
    """Why this is not a whole number in range, or None if it is."""
    if not isinstance(number, int) or isinstance(number, bool):
        return Message("number.not_whole", value=repr(number))
    return None if low <= number <= high else Message("number.outside", number=number, low=low, high=high)


def check_number(field: str, number: object, low: int = 0, high: int = LARGEST) -> None:
    if fault := number_fault(number, low, high):
        raise InputError(in_field(field, fault))


def split_list(text: str) -> list[str]:
    """The items of a list separated by commas, semicolons or spaces."""
    return [item for item in _SEPARATORS.split(fold(text)) if item]


def parse_number(field: str, value: object) -> int:
    """A whole number, given as one or as text such as `07`. Its range is the caller's to check."""
    if isinstance(value, str) and _WHOLE.fullmatch(text := fold(value).strip()):
        return int(text)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise InputError(in_field(field, Message("number.not_whole", value=reprlib.repr(value))))


def parse_numbers(field: str, value: object) -> tuple[int, ...]:
    """Whole numbers, given as a list or as text such as `60, 13 07`."""
    if isinstance(value, str):
        value = split_list(value)
    items = value if isinstance(value, Iterable) and not isinstance(value, Mapping) else [value]
    return tuple(parse_number(field, item) for item in items)


def parse_span(value: object) -> tuple[int, int] | None:
    """The two ends of a text such as `5-7` or `5 to 7`, or None for anything else."""
    found = isinstance(value, str) and _RANGE.fullmatch(_RANGE_JOINT.sub("-", fold(value).strip()))
    return (int(found[1]), int(found[2])) if found else None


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
