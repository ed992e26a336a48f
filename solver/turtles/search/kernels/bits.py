"""The machine instructions that Python has no word for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_WORD = ir.IntType(64)
_ZERO_IS_FINE = ir.Constant(ir.IntType(1), 0)


def _instruction(arguments: int, build: Callable[..., Any]) -> Callable[..., int]:
    """A function of one or two integers that kernels can call."""

    def typed() -> Any:
        return types.int64(*[types.int64] * arguments), lambda _context, code, _types, words: build(code, *words)

    typer = (lambda _context, a: typed()) if arguments == 1 else (lambda _context, a, b: typed())
    return cast(Callable[..., int], intrinsic(typer))


def _rotation(name: str) -> Callable[..., int]:
    def build(code: Any, word: Any, places: Any) -> Any:
        funnel = code.module.declare_intrinsic(name, [_WORD], ir.FunctionType(_WORD, [_WORD] * 3))
        return code.call(funnel, [word, word, places])

    return _instruction(2, build)


rotate_left = _rotation("llvm.fshl")
rotate_right = _rotation("llvm.fshr")
trailing_zeros = _instruction(1, lambda code, word: code.cttz(word, _ZERO_IS_FINE))
leading_zeros = _instruction(1, lambda code, word: code.ctlz(word, _ZERO_IS_FINE))
# The word at an address, read afresh each time because another thread may change it.
read_shared = _instruction(
    1, lambda code, address: code.load_atomic(code.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)
)
