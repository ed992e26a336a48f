"""The kernels as WebAssembly, under Pyodide.

There is no other thread to halt a kernel there. So once in many readings of its allowance, a kernel calls back into
Python, and what that `glance` does may lower it.
"""

import contextlib
import ctypes
import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from solver.turtles.search.kernels.toolchain.marks import ENTRIES, every_kernel

GLANCE = "glance"  # the library's word that holds the address of the function to call
READINGS_PER_GLANCE = 1 << 11
_watchers: list[Callable[[], object]] = []


def _glance() -> None:
    for watcher in _watchers:
        watcher()


@functools.cache
def _callback() -> Any:
    """Kept for ever, because the library holds only its address."""
    return ctypes.CFUNCTYPE(None)(_glance)


@contextlib.contextmanager
def watched(watcher: Callable[[], object]) -> Iterator[None]:
    """Kernels that run within this block call the watcher every few milliseconds."""
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.pop()


def link(file: Path) -> None:
    """Make the kernels in a WebAssembly library callable."""
    library = ctypes.CDLL(str(file))
    ctypes.c_void_p.in_dll(library, GLANCE).value = ctypes.cast(_callback(), ctypes.c_void_p).value
    for kernel in every_kernel():
        ENTRIES[kernel.name] = kernel.at(ctypes.cast(library[kernel.name], ctypes.c_void_p).value or 0)
