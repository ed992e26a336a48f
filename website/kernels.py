"""`python -m website.kernels FILE` writes the kernels as a WebAssembly library. The compiler needs its own process."""

import gc
import os
import subprocess
import sys
from pathlib import Path


def main(library: Path) -> None:
    os.environ["NUMBA_OPT"] = "0"  # the compiler optimises the kernels itself
    gc.disable()
    import llvmlite.binding as llvm

    from solver.turtles.search.kernels.toolchain.compiler import emit

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.set_option("", "-disable-lsr")  # it hides the offsets that a load could have taken for nothing
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine("generic", "+simd128", opt=3, reloc="pic", codemodel="default")
    (code := library.with_suffix(".o")).write_bytes(emit(machine))
    options = ["--shared", "--experimental-pic", "--no-entry", "--import-memory", "--export-dynamic", "-Bsymbolic"]
    subprocess.run([sys.executable, "-m", "ziglang", "wasm-ld", *options, str(code), "-o", str(library)], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
