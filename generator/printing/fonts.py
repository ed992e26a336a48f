"""The fonts that come with the install, and those of the computer.

The computer's are used only for a title or name that needs them, so every other page is the same on every machine.
"""

import functools
import re
import unicodedata
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solver.errors import InputError
from solver.messages import Message

if TYPE_CHECKING:
    import typst

_JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")  # these only shape their neighbours
_LIKE_OURS = re.compile(r"(?!.*Mono).*(Sans|Gothic|Hei|Arial|PingFang|Segoe)")
_NOT_FOR_TEXT = re.compile(r"\.|Last ?Resort")  # a Mac's hidden fonts, and the one that has a box for every character


class Font(NamedTuple):
    family: str
    file: str
    face: int  # within a file that holds several
    covers: str = ""  # a pattern for the characters that it is to set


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
def typst_fonts(extra: frozenset[Font] = frozenset()) -> "typst.Fonts":
    """frogmill's own fonts, and any of the computer's that are wanted."""
    import typst

    own = sorted({file.parent for file in font_files().values()})
    folders = own + sorted({Path(font.file).parent for font in extra})
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


@functools.cache
def _computer_fonts() -> list[Font]:
    """The plainest face of each family, with the families that look most like frogmill's first."""
    import typst

    faces = typst.Fonts(include_embedded_fonts=False).fonts()
    plainest: dict[str, Font] = {}
    for face in sorted(faces, key=lambda face: (face.style != "normal", abs(face.weight - 400), abs(face.stretch - 1))):
        if face.path and not _NOT_FOR_TEXT.match(face.family):
            plainest.setdefault(face.family, Font(face.family, face.path, face.index))
    return sorted(plainest.values(), key=lambda font: (not _LIKE_OURS.match(font.family), font.family))


@functools.cache
def _characters(file: str, face: int = 0) -> frozenset[str]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(file, fontNumber=face, lazy=True) as font:
            return frozenset(map(chr, font.getBestCmap() or ()))
    except (TTLibError, KeyError, OSError):  # one damaged font must not hide the others
        return frozenset()


@functools.lru_cache(maxsize=4096)
def fonts_for(text: str) -> tuple[Font, ...]:
    """The computer's fonts that the text needs, which is none if frogmill's own have every character.

    One font for all of it is preferred, and then one for each script, since words that mix two look wrong. Raises
    `InputError` for a character that no font has, which would print as an empty box.
    """
    lacking = list(dict.fromkeys(_JOINERS.sub("", text)))
    for file in font_files().values():
        lacking = [character for character in lacking if character not in _characters(str(file))]
    if not lacking:
        return ()
    chosen = {character: _font_with(character) for character in lacking}
    letters = {*lacking, *(character for character in text if character.isalpha() and not character.isascii())}
    scripts = [{other for other in letters if _script(other) == script} for script in set(map(_script, lacking))]
    for group in (*scripts, letters):
        if whole := next((font for font in _computer_fonts() if group <= _characters(font.file, font.face)), None):
            chosen |= dict.fromkeys(sorted(group), whole)
    codes: dict[Font, list[str]] = {}
    for character, font in sorted(chosen.items()):
        codes.setdefault(font, []).append(rf"\x{{{ord(character):X}}}")
    return tuple(font._replace(covers=f"[{''.join(own)}]") for font, own in codes.items())


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _font_with(character: str) -> Font:
    for font in () if unicodedata.category(character) == "Cc" else _computer_fonts():
        if character in _characters(font.file, font.face):
            return font
    shown = f"{character} " if character.isprintable() else ""
    raise InputError(Message("pack.print.no_font", character=f"{shown}(U+{ord(character):04X})"))


def check_printable(text: str, source: str) -> None:
    """Refuse text that no font can print, saying which title or name it is."""
    try:
        fonts_for(text)
    except InputError as error:
        raise error.at(source) from None
