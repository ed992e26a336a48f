"""Loading the compiled turtle search in the background, so that the page opens at once."""

import threading

from frogmill import turtles


class Kernels:
    """`ready` is set once a search would start at once. `compiling` tells the one-time compile from a quick load."""

    def __init__(self) -> None:
        self.ready = threading.Event()
        self.compiling = False

    def load(self) -> None:
        threading.Thread(target=self._load, daemon=True).start()

    def _load(self) -> None:
        try:
            self.compiling = not turtles.is_compiled()
            turtles.compile_search()
        finally:
            self.ready.set()  # after a failure too: the next search then reports it
