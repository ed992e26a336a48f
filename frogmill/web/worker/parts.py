"""The engine comes in parts, so that a visitor downloads only what is used. The site's build fills them."""

import importlib
from pathlib import Path

FOLDER = Path(__file__).parents[3]  # where each part is unpacked
KERNELS = "kernels.wasm"
PRINT_FONTS = "print-fonts"
FIRST_CHINESE = 0x2E80  # the Chinese font's signs below this come with the other print fonts
_HOMES = {
    "networkx": "numbers",
    "numpy": "numbers",
    "fontpkg_atkinson_hyperlegible": "print",
    "fontTools": "print",
    "pypdf": "print",
    "segno": "print",
}
present: set[str] = set()


class Wanted(BaseException):
    """Python cannot wait for a download. So this unwinds the work, which the worker begins again with the parts."""


def need(*parts: str) -> None:
    if missing := [part for part in parts if part not in present]:
        raise Wanted(*missing)


def arrived(part: str) -> None:
    present.add(part)
    importlib.invalidate_caches()


class Finder:
    """For `sys.meta_path`. It finds nothing, but importing a package asks for the part that holds it."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _HOMES:
            need(_HOMES[name])
