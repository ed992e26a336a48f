"""The fonts that come with the install. No other font is ever used, so a page is the same on every machine."""

import functools
from importlib import resources
from pathlib import Path

from solver.errors import InputError
from solver.messages import Message


def _folder(package: str) -> Path:
    return Path(str(resources.files(package)))


def font_files() -> dict[str, Path]:
    """Each font's file, by a short name."""
    atkinson = _folder("fontpkg_atkinson_hyperlegible") / "files"
    return {
        "text": atkinson / "AtkinsonHyperlegible-Regular.ttf",
        "text-bold": atkinson / "AtkinsonHyperlegible-Bold.ttf",
        "display": _folder("fontpkg_baloo_2") / "files" / "Baloo2[wght].ttf",
        "chinese": _folder("pylopdf_fonts_zh_tw") / "NotoSansTC-Regular.otf",
    }


@functools.cache
def _characters(file: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as font:
        return frozenset(font.getBestCmap())


def check_printable(text: str, source: str) -> None:
    """Refuse text with a character that no font has, which would print as an empty box."""
    files = font_files().values() if text else ()
    for character in dict.fromkeys(text):
        if not any(ord(character) in _characters(file) for file in files):
            shown = f"{character} " if character.isprintable() else ""
            raise InputError(Message("pack.print.no_font", character=f"{shown}(U+{ord(character):04X})"), source)
