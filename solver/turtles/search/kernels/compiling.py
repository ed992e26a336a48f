"""Turning annotated Python into machine code with numba, and keeping that code between runs."""

import functools
import hashlib
import importlib
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
import platformdirs
from numba.core.caching import UserWideCacheLocator
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., Any])
Array = Any  # numba's arrays give plain integers and records, which numpy's own annotations cannot say

# Counting references to arrays would cost more than the search does, and no kernel allocates.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class Record:
    """A struct that kernels change in place. A field is an `int`, or `Annotated` with a numpy type and a shape."""

    dtype: np.dtype[np.void]

    def __init_subclass__(cls) -> None:
        fields = [(name, *(get_args(kind)[1:] or [np.int64])) for name, kind in cls.__annotations__.items()]
        cls.dtype = np.dtype(fields, align=True)

    @classmethod
    def blank(cls) -> Any:
        return np.zeros(1, cls.dtype)[0]


_SOURCES = sorted(Path(__file__).parent.glob("*.py"))


def _fingerprint() -> str:
    """numba's own cache misses an edit to a function in another file, so ours is keyed on all the kernels."""
    sources = b"".join(path.read_bytes() for path in _SOURCES)
    return hashlib.sha256(sources + numba.__version__.encode()).hexdigest()[:16]


CACHE = Path(os.environ.get("FROGMILL_CACHE") or platformdirs.user_cache_dir("frogmill")) / f"kernels-{_fingerprint()}"


class CacheLocator(UserWideCacheLocator):  # type: ignore[misc]
    def get_cache_path(self) -> str:
        return str(CACHE)

    def get_source_stamp(self) -> str:
        return CACHE.name


_kernels: list[Any] = []
_compiling = threading.Lock()
_PYTHON = f"{sys.version_info.major}{sys.version_info.minor}"


def inlined(function: _Function) -> _Function:
    """A small function that kernels call."""
    return cast(_Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def routine(function: _Function) -> _Function:
    """A larger function that kernels call."""
    return cast(_Function, register_jitable(**_OPTIONS)(function))


def kernel(function: _Function) -> _Function:
    """A function that Python calls, once `compile_kernels` has run."""
    _kernels.append(numba.njit(nogil=True, **_OPTIONS)(function))
    return cast(_Function, _kernels[-1])


def brief_kernel(function: _Function) -> _Function:
    """A kernel that is over sooner than another thread could wake, so it keeps the interpreter's lock."""
    _kernels.append(numba.njit(**_OPTIONS)(function))
    return cast(_Function, _kernels[-1])


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        return numba.from_dtype(np.dtype(get_args(hint)[1]))[::1]
    return numba.from_dtype(hint.dtype if issubclass(hint, Record) else np.dtype(np.int64))


def _keep_on_disk(dispatcher: Any) -> None:
    theirs, numba.config.CACHE_LOCATOR_CLASSES = numba.config.CACHE_LOCATOR_CLASSES, f"{__name__}.CacheLocator"
    try:
        dispatcher.enable_caching()
    except RuntimeError:
        pass  # The cache folder cannot be written, so each run compiles afresh.
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = theirs


@functools.cache
def _every_kernel() -> list[Any]:
    for source in _SOURCES[1:]:  # the first is __init__.py
        importlib.import_module(f"{__package__}.{source.stem}")
    return _kernels


def is_compiled() -> bool:
    """Whether the kernels are in memory or in the cache, so that a search starts at once."""
    return all(
        dispatcher.overloads or any(CACHE.glob(f"*.{dispatcher.__name__}-*.py{_PYTHON}*.nbc"))
        for dispatcher in _every_kernel()
    )


def compile_kernels() -> None:
    """Load the kernels from the cache, or compile them into it."""
    with _compiling:
        for dispatcher in _every_kernel():
            if not dispatcher.overloads:
                hints = get_type_hints(dispatcher.py_func, include_extras=True)
                _keep_on_disk(dispatcher)
                dispatcher.compile(tuple(_numba_type(hint) for name, hint in hints.items() if name != "return"))
                dispatcher.disable_compile()
