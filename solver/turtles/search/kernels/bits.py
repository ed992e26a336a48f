"""The machine instructions that Python has no word for. The compiler puts one in the place of each function."""

import ctypes
from typing import cast

_WORDS = 1 << 64


def _word(value: int) -> int:
    import numpy as np

    return cast(int, np.int64(ctypes.c_int64(value).value))


def rotate_left(word: int, places: int) -> int:
    wide = int(word) % _WORDS << int(places) % 64
    return _word(wide | wide >> 64)


def rotate_right(word: int, places: int) -> int:
    return rotate_left(word, -places)


def trailing_zeros(word: int) -> int:
    return _word(int(word & -word).bit_length() - 1 if word else 64)


def leading_zeros(word: int) -> int:
    return _word(64 - (int(word) % _WORDS).bit_length())


def read_shared(address: int) -> int:
    """The word at an address, read afresh each time because another thread may change it."""
    return _word(ctypes.c_int64.from_address(int(address)).value)
