"""Running the kernels as plain Python, for a debugger. Integers are numpy's, which wrap round as the machine's do."""

from collections.abc import Callable
from typing import Any, get_args

import numpy as np

from solver.turtles.search.kernels.toolchain.marks import Kernel, is_array


class _Memory:
    """An array or a record as compiled code sees it: an integer is widened when read, and cut to fit when written."""

    memory: Any

    def __init__(self, memory: Any) -> None:
        vars(self)["memory"] = memory

    def __len__(self) -> int:
        return len(self.memory)

    def __getitem__(self, place: Any) -> Any:
        value = self.memory[place]
        return np.int64(value) if isinstance(value, np.integer) else _Memory(value)

    def __setitem__(self, place: Any, value: int) -> None:
        self.memory[place] = np.int64(value).astype(self.memory[place].dtype)

    def __repr__(self) -> str:
        return repr(self.memory)

    __getattr__, __setattr__ = __getitem__, __setitem__


def _argument(kind: Any, value: Any) -> Any:
    if kind is int:
        return np.int64(value)
    if is_array(kind):
        return _Memory(np.frombuffer(value.memory, get_args(kind)[1]))
    return _Memory(np.frombuffer(value, kind.struct)[0])


def interpreted(kernel: Kernel) -> Callable[..., None]:
    """A stand-in for the kernel's C entry."""

    @np.errstate(over="ignore")
    def entry(results: Any, *arguments: Any) -> None:
        results[:] = kernel.function(*map(_argument, kernel.parameters, arguments)) or ()

    return entry
