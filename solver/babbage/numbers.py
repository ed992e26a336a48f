"""The numbers of the game: whole, and from 00 to 99."""

from solver.errors import InputError

LARGEST = 99
NUMBERS = range(LARGEST + 1)


def check_number(field: str, number: object, low: int = 0, high: int = LARGEST) -> None:
    """Refuse anything but a whole number in range, naming the field that holds it."""
    if not isinstance(number, int) or isinstance(number, bool):
        raise InputError(f"{field}: {number!r} is not a whole number")
    if not low <= number <= high:
        raise InputError(f"{field}: {number} is outside {low} to {high}")
