"""The translations. A new language is one more file in `translations/`."""

import functools
import tomllib
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent / "translations"
LANGUAGES = tuple(sorted(file.stem for file in _FOLDER.glob("*.toml")))


class Words:
    """One language. `words("turtles.par", n=9)` gives `Par: 9 cards`."""

    def __init__(self, table: dict[str, Any]) -> None:
        self.table = table

    def __getitem__(self, key: str) -> Any:
        return functools.reduce(lambda table, part: table[part], key.split("."), self.table)

    def __call__(self, key: str, **values: object) -> str:
        phrase = self[key]
        if isinstance(phrase, dict):
            phrase = phrase["one" if values["n"] == 1 else "other"]
        return str(phrase).format(**values)


@functools.cache
def words_in(lang: str) -> Words:
    return Words(tomllib.loads((_FOLDER / f"{lang}.toml").read_text(encoding="utf-8")))
