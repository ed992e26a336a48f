"""All the kernels as one object file that needs nothing else."""

import re
from collections.abc import Callable
from typing import Any, get_args

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba.core.codegen import JITCodeLibrary
from numba.core.cpu import CPUContext
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, register_jitable, type_callable
from numba.np.numpy_support import as_dtype

from solver.turtles.search.kernels import bits
from solver.turtles.search.kernels.toolchain.marks import HELPERS, Kernel, every_kernel, is_array
from solver.turtles.search.kernels.toolchain.wasm import GLANCE, READINGS_PER_GLANCE

# Counting references to arrays would cost more than the search does, and no kernel allocates.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "no_rewrites": True,
}
_WORD = ir.IntType(64)
_ZERO_IS_FINE = ir.Constant(ir.IntType(1), 0)


def _rotation(name: str) -> Callable[..., Any]:
    def build(code: Any, word: Any, places: Any) -> Any:
        funnel = code.module.declare_intrinsic(name, [_WORD], ir.FunctionType(_WORD, [_WORD] * 3))
        return code.call(funnel, [word, word, places])

    return build


def _read_shared(code: Any, address: Any) -> Any:
    return code.load_atomic(code.inttoptr(address, _WORD.as_pointer()), "monotonic", 8)


def _read_after_glancing(code: Any, address: Any) -> Any:
    """`read_shared` where there are no threads, as `wasm` explains."""

    def variable(name: str, kind: Any) -> Any:
        if name not in code.module.globals:
            made = ir.GlobalVariable(code.module, kind, name)
            made.linkage, made.initializer = "weak", ir.Constant(kind, None)  # so all the modules share one
        return code.module.globals[name]

    readings = variable("readings", _WORD)
    glance = variable(GLANCE, ir.PointerType(ir.FunctionType(ir.VoidType(), [])))
    code.store(count := code.add(code.load(readings), _WORD(1)), readings)
    with code.if_then(code.icmp_unsigned("==", code.urem(count, _WORD(READINGS_PER_GLANCE)), _WORD(0)), likely=False):
        code.call(code.load(glance), [])
    return _read_shared(code, address)


def _instruction(function: Callable[..., int], build: Callable[..., Any]) -> None:
    words = [numba.int64] * function.__code__.co_argcount
    typer = (lambda a: numba.int64(*words)) if len(words) == 1 else (lambda a, b: numba.int64(*words))
    type_callable(function)(lambda _context: typer)
    lower_builtin(function, *words)(lambda _context, code, _types, values: build(code, *values))


def teach_numba(threads: bool = True) -> None:
    """Let numba's functions call the kernels' helpers."""
    every_kernel()
    for helper, inline in HELPERS.items():
        register_jitable(forceinline=inline, **_OPTIONS)(helper)
    _instruction(bits.rotate_left, _rotation("llvm.fshl"))
    _instruction(bits.rotate_right, _rotation("llvm.fshr"))
    _instruction(bits.trailing_zeros, lambda code, word: code.cttz(word, _ZERO_IS_FINE))
    _instruction(bits.leading_zeros, lambda code, word: code.ctlz(word, _ZERO_IS_FINE))
    _instruction(bits.read_shared, _read_shared if threads else _read_after_glancing)


def _numba_type(kind: Any) -> Any:
    if kind is int:
        return numba.int64
    if is_array(kind):
        return numba.from_dtype(np.dtype(get_args(kind)[1]))[::1]
    return numba.from_dtype(np.dtype(kind.struct))


def _array(context: Any, code: Any, kind: Any, span: Any) -> Any:
    """numba's own form of the array in a `Span`."""
    address, size = (code.load(code.gep(span, [_WORD(field)])) for field in range(2))
    array, step = context.make_array(kind)(context, code), _WORD(as_dtype(kind.dtype).itemsize)
    data, length = code.inttoptr(address, array.data.type), code.udiv(size, step)
    context.populate_array(array, data=data, shape=[length], strides=[step], itemsize=step, meminfo=None)
    return array._getvalue()


def _entry(kernel: Kernel, compiled: Any) -> Any:
    """The kernel's C entry, which calls what numba made of it."""
    context, kinds = compiled.target_context, compiled.signature.args
    module, words = context.create_module(kernel.name), _WORD.as_pointer()
    shape = [words if isinstance(kind, numba.types.Array) else context.get_value_type(kind) for kind in kinds]
    entry = ir.Function(module, ir.FunctionType(_WORD, [words, *shape]), kernel.name)
    code, (results, *given) = ir.IRBuilder(entry.append_basic_block()), entry.args
    arguments = [
        _array(context, code, kind, value) if isinstance(kind, numba.types.Array) else value
        for kind, value in zip(kinds, given, strict=True)
    ]
    status, returned = context.call_internal_no_propagate(code, compiled.fndesc, compiled.signature, arguments)
    for place in range(kernel.results):
        code.store(code.extract_value(returned, place), code.gep(results, [_WORD(place)]))
    code.ret(code.zext(status.is_error, _WORD))
    return module


def _lowered(threads: bool) -> list[Any]:
    """The LLVM modules of every kernel and helper, not yet optimised. numba can run nothing here afterwards.

    Left to itself it optimises each function with all that it calls, and makes machine code of that too. Here it only
    hands over the module, so that all this is done once for the whole.
    """
    modules: list[Any] = []
    teach_numba(threads)
    cpu_target.target_context.refresh()  # builds numba's own runtime, while it still can
    JITCodeLibrary.add_ir_module = lambda _library, module: modules.append(module)
    JITCodeLibrary.finalize = lambda _library: None
    CPUContext.get_executable = lambda *_: [].copy  # never called, but it must be a built-in unlike any other
    for kernel in every_kernel():
        returned = numba.types.UniTuple(numba.int64, kernel.results) if kernel.results else numba.void
        signature = returned(*map(_numba_type, kernel.parameters))
        (compiled,) = numba.njit(signature, **_OPTIONS)(kernel.function).overloads.values()
        modules.append(_entry(kernel, compiled))
    return modules


def _without_wrapping(assembly: str) -> str:
    """WebAssembly folds an offset into a load only if it cannot wrap round. numba's indexes are never negative here."""
    return re.sub(r"= getelementptr (inbounds )?", "= getelementptr inbounds nuw ", assembly)


def emit(machine: Any) -> bytes:
    """The object file for one of llvmlite's target machines. Call it once, in a process of its own."""
    whole, entries = llvm.parse_assembly(""), {GLANCE, *(kernel.name for kernel in every_kernel())}
    is_wasm = machine.triple.startswith("wasm")
    for module in _lowered(threads=not is_wasm):
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        whole.link_in(llvm.parse_assembly(_without_wrapping(str(module)) if is_wasm else str(module)))
    for symbol in (*whole.functions, *whole.global_variables):
        if not symbol.is_declaration and symbol.name not in entries:
            symbol.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization, tuning.loop_vectorization = True, False  # the four sets of a `Poses` make one vector
    tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))
