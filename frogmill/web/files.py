"""The page's files. A request only picks one from a table, so no path is ever made from it."""

import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from frogmill import font_files, turtles
from frogmill.web.handlers.paths import level_paths
from solver.messages import catalogue, languages, say

_FOLDER = Path(__file__).parent / "static"
# Stated here because Windows takes types from its registry, where scripts are often plain text.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".otf": "font/otf",
    ".pdf": "application/pdf",
    ".txt": "text/plain; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    suffix: str
    read: Callable[[], bytes]


@functools.cache
def page_files() -> dict[str, File]:
    """All that lies under `/static/`, by name: the page, its fonts, pictures and words, and the levels' paths."""
    paths = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in TYPES}
    paths |= {f"fonts/{name}": path for name, path in font_files().items()}
    words = {f"words/{language}": catalogue(language) for language in languages()}
    words["words/languages"] = {language: say(language, "page.language") for language in languages()}
    texts = {f"{name}.json": json.dumps(table, ensure_ascii=False) for name, table in words.items()}
    texts |= {f"art/{name}.svg": svg for name, svg in turtles.sprites().items()}
    stored = {name: File(path.suffix, path.read_bytes) for name, path in paths.items()}
    stored["paths.json"] = File(".json", lambda: json.dumps(level_paths()).encode())
    return stored | {name: File(Path(name).suffix, text.encode) for name, text in texts.items()}
