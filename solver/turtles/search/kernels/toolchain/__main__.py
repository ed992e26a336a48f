"""The loader's child process. It prints this computer's object file in hex, unless its standard input closes first."""

import gc
import os
import signal
import threading


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()  # numba makes millions of objects, and sifting them again and again would be much of the wait
    from solver.turtles.search.kernels.toolchain.compiler import emit
    from solver.turtles.search.kernels.toolchain.loader import this_machine

    print(emit(this_machine()).hex(), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
