"""How boards, rounds and results show themselves: as a line at a prompt, and as a picture in a notebook."""

from collections.abc import Callable
from typing import ClassVar


class Shown:
    """A dataclass that prints as its `_gist`. The artwork is not known here, so the public API supplies `drawn`."""

    drawn: ClassVar[Callable[["Shown"], str] | None] = None

    def __init_subclass__(cls) -> None:
        cls.__repr__ = Shown.__repr__  # type: ignore[method-assign]  # `dataclass` spares only a class's own

    def _gist(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._gist()}>"

    def _repr_html_(self) -> str | None:
        return Shown.drawn(self) if Shown.drawn else None
