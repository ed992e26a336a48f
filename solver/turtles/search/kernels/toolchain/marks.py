"""The decorators and types that kernels are written with, and the way that Python calls one.

Each kernel has a C entry of the same name: `int64_t kernel(int64_t *results, ...)`, which gives 1 if it raised an
exception. An `int` is passed as `int64_t`, a `Record` as its address, and an array as the address of a `Span`.
"""

import ctypes
import functools
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, cast, get_args, get_origin

_Function = TypeVar("_Function", bound=Callable[..., Any])
Array = Any  # numba's arrays give plain integers and records, which no other annotation can say
_NO_BYTES = ctypes.c_char * 0
FOLDER = Path(__file__).parents[1]


def _c_type(item: Any = ctypes.c_int64, *lengths: int) -> Any:
    return _c_type(item, *lengths[1:]) * lengths[0] if lengths else item


class Record:
    """A struct that kernels change in place. A field is an `int`, or `Annotated` with a ctypes type and any lengths."""

    struct: ClassVar[type[ctypes.Structure]]

    def __init_subclass__(cls) -> None:
        layout = [(name, _c_type(*get_args(kind)[1:])) for name, kind in cls.__annotations__.items()]
        cls.struct = type(cls.__name__, (ctypes.Structure,), {"_fields_": layout})

    @classmethod
    def blank(cls) -> Self:
        """All zeros. Outside the kernels, an array field is a ctypes array."""
        return cast(Self, cls.struct())


class Span(ctypes.Structure):
    """Any writable buffer, as an array for kernels."""

    _fields_ = (("address", ctypes.c_int64), ("size", ctypes.c_int64))

    def __init__(self, memory: Any) -> None:
        self.memory = memoryview(memory)
        self.address, self.size = ctypes.addressof(_NO_BYTES.from_buffer(memory)), self.memory.nbytes


class Kernel(NamedTuple):
    function: Callable[..., Any]
    brief: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def parameters(self) -> list[Any]:
        """Each is `int`, a `Record`, or an array as `Annotated` with the ctypes type of its items."""
        return [kind for name, kind in self.function.__annotations__.items() if name != "return"]

    @property
    def results(self) -> int:
        """A kernel returns a tuple of so many integers, or None."""
        return len(get_args(self.function.__annotations__["return"]))

    def at(self, address: int) -> Callable[..., int | None]:
        """Its C entry. ctypes refuses a record of the wrong kind."""
        kinds = [
            ctypes.c_int64 if kind is int else ctypes.POINTER(Span if is_array(kind) else kind.struct)
            for kind in self.parameters
        ]
        prototype = ctypes.PYFUNCTYPE if self.brief else ctypes.CFUNCTYPE
        return prototype(ctypes.c_int64, ctypes.c_int64 * self.results, *kinds)(address)


def is_array(kind: Any) -> bool:
    return get_origin(kind) is Annotated


HELPERS: dict[Callable[..., Any], bool] = {}  # whether each is always inlined
ENTRIES: dict[str, Callable[..., int | None]] = {}  # by kernel, once the loader has run
_kernels: list[Kernel] = []


def inlined(function: _Function) -> _Function:
    """A small function that kernels call."""
    HELPERS[function] = True
    return function


def routine(function: _Function) -> _Function:
    """A larger function that kernels call."""
    HELPERS[function] = False
    return function


def kernel(function: _Function, brief: bool = False) -> _Function:
    """A function that Python calls, once `load_kernels` has run. Other threads run meanwhile."""
    _kernels.append(Kernel(function, brief))
    name, blank_results = _kernels[-1].name, ctypes.c_int64 * _kernels[-1].results

    @functools.wraps(function)
    def call(*arguments: Any) -> tuple[int, ...]:
        if ENTRIES[name](results := blank_results(), *arguments):
            raise RuntimeError(f"the kernel {name} failed; NUMBA_DISABLE_JIT=1 shows where")
        return tuple(results[:])

    return cast(_Function, call)


def brief_kernel(function: _Function) -> _Function:
    """A kernel that is over sooner than another thread could wake, so it keeps the interpreter's lock."""
    return kernel(function, brief=True)


def every_kernel() -> list[Kernel]:
    for source in sorted(FOLDER.glob("[a-z]*.py")):
        importlib.import_module(f"solver.turtles.search.kernels.{source.stem}")
    return _kernels
