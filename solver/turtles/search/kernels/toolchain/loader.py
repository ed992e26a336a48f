"""Getting the kernels ready to call: from the cache, or else from the compiler in a process of its own."""

import contextlib
import functools
import hashlib
import importlib.util
import math
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from solver.batches import POLL_SECONDS
from solver.errors import FrogmillError, InputError
from solver.limits import NEVER, Deadline
from solver.messages import Message
from solver.text import write_whole
from solver.turtles.search.kernels.toolchain.marks import ENTRIES, FOLDER, every_kernel

_AS_PYTHON = os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0")
_SEAL_BYTES = 32
_loading = threading.Lock()
_linked: list[bytes] = []


def _processor() -> tuple[str, str, str]:
    import llvmlite.binding as llvm

    return llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()


def this_machine() -> Any:
    """llvmlite's target machine for code that is linked into a running process on this computer."""
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, name, features = _processor()
    return llvm.Target.from_triple(triple).create_target_machine(name, features, opt=3, jit=True)


@functools.cache
def _key() -> str:
    """A digest of all that the machine code depends on. Versions are read from their files, which imports nothing."""
    packages = [importlib.util.find_spec(name) for name in ("numba", "llvmlite")]
    versions = [Path(package.origin).with_name("_version.py") for package in packages if package and package.origin]
    files = [*sorted(FOLDER.glob("[a-z]*.py")), *sorted(FOLDER.glob("toolchain/*.py")), *versions]
    setting = repr((_processor(), sys.version_info[:2])).encode()
    return hashlib.sha256(b"".join([setting, *map(Path.read_bytes, files)])).hexdigest()[:16]


def _cache_file() -> Path:
    return Path(os.environ.get("FROGMILL_CACHE") or platformdirs.user_cache_dir("frogmill"), f"kernels-{_key()}.bin")


def _sealed(code: bytes) -> bytes:
    """The cache file's contents. Damaged machine code would crash or give wrong answers, so a digest goes first."""
    return hashlib.sha256(_key().encode() + code).digest() + code


def _cached() -> bytes | None:
    try:
        contents = _cache_file().read_bytes()
    except OSError:
        return None
    return code if contents == _sealed(code := contents[_SEAL_BYTES:]) else None


def _kept(code: bytes) -> bytes:
    """Where the cache cannot be written, each run compiles afresh."""
    with contextlib.suppress(OSError, InputError):
        _cache_file().parent.mkdir(parents=True, exist_ok=True)
        write_whole({_cache_file(): _sealed(code)})
    return code


def _compiled(deadline: Deadline) -> bytes:
    """A child process can be ended at any moment, and gives numba's memory back."""
    from subprocess import PIPE, STDOUT, Popen, TimeoutExpired

    from solver.workers import child_environment

    # The child finds the modules that this process does, and obeys none of the user's settings for numba.
    environment = {name: value for name, value in child_environment().items() if not name.startswith("NUMBA_")}
    environment["NUMBA_OPT"] = "0"  # the compiler optimises the kernels itself
    command = [sys.executable, "-P", "-m", __package__]
    theirs, ours = os.pipe()  # however this process ends, the pipe closes and the child ends too
    with (
        os.fdopen(theirs),
        os.fdopen(ours, "w"),
        Popen(command, stdin=theirs, stdout=PIPE, stderr=STDOUT, env=environment, errors="replace") as child,
    ):
        try:
            output = None
            while output is None:
                with contextlib.suppress(TimeoutExpired):
                    output = child.communicate(timeout=POLL_SECONDS)[0].strip()
                deadline.check()
        finally:
            child.kill()
    last_line = output.rpartition("\n")[2]
    if child.returncode:
        message = Message("solve.compile_failed", cause=last_line or child.returncode)
        raise FrogmillError(message) from ChildProcessError(output)
    return bytes.fromhex(last_line)


def link(code: bytes) -> None:
    """Make the kernels in an object file for this computer callable."""
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    entries = {kernel.name: kernel.at(engine.get_function_address(kernel.name)) for kernel in every_kernel()}
    engine.detach()  # never freed, since a thread may still be in a kernel when Python exits
    _linked.append(code)
    ENTRIES.update(entries)


def linked() -> bytes | None:
    """The object file in use, if any."""
    return _linked[0] if _linked else None


def handover() -> Callable[[], object]:
    """What a worker process calls to get this one's kernels, so that it never compiles, even with no cache."""
    return functools.partial(link, code) if (code := linked()) else bool


def is_compiled() -> bool:
    """Whether a search would start at once."""
    return bool(ENTRIES or _AS_PYTHON or _cached())


def load_kernels(deadline: Deadline = NEVER) -> None:
    """Make the kernels callable. This takes none of the deadline's time, but stopping it ends a compile."""
    if ENTRIES:
        return
    with deadline.paused():
        timeless = deadline.lasting(math.inf)
        while not _loading.acquire(timeout=POLL_SECONDS):
            timeless.check()
        try:
            if _AS_PYTHON:
                from solver.turtles.search.kernels.toolchain.interpreter import interpreted

                ENTRIES.update({kernel.name: interpreted(kernel) for kernel in every_kernel()})
            elif not ENTRIES:
                link(_cached() or _kept(_compiled(timeless)))
        finally:
            _loading.release()
