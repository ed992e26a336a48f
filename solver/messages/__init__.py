"""Everything that frogmill says in more than one language. A new language is one more file in this folder.

A catalogue has a phrase for each code. `{cell}` in a phrase is a blank for the parameter `cell`, and `{Cell}` gives it
a capital. A phrase with the forms `one` and `other` is chosen by the parameter `n`. Where a blank's text puts a
digit or a Latin letter against a Chinese character, a space goes between them.
"""

import functools
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Self

_FOLDER = Path(__file__).parent
BLANK = re.compile(r"\{(\w+)\}")
_CRAMPED = re.compile("[一-鿿][0-9A-Za-z]|[0-9A-Za-z][一-鿿]")
ENGLISH = "en"


def languages() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.toml"))


@functools.cache
def _sections(language: str) -> list[str]:
    return (_FOLDER / f"{language}.toml").read_text(encoding="utf-8").split("\n[")


@functools.cache
def catalogue(language: str, topic: str = "") -> dict[str, str]:
    """Each phrase by its code. Tables give dotted codes, and lists count from 1.

    With a `topic` it parses only the tables whose names begin so, which spares a quick command a tenth of its time.
    """

    def phrases(prefix: str, table: dict[str, Any] | list[Any]) -> Iterator[tuple[str, str]]:
        for name, value in table.items() if isinstance(table, dict) else enumerate(table, 1):
            yield from [(f"{prefix}{name}", value)] if isinstance(value, str) else phrases(f"{prefix}{name}.", value)

    first, *rest = _sections(language)
    return dict(phrases("", tomllib.loads("\n[".join([first, *(text for text in rest if text.startswith(topic))]))))


def say(language: str, code: str, /, **params: object) -> str:
    """A phrase with its blanks filled in. A parameter that is a `Message` is said in the same language."""

    def filled(blank: re.Match[str]) -> str:
        value = params[blank[1].lower()]
        text = value.said_in(language) if isinstance(value, Message) else str(value)
        text = text[:1].upper() + text[1:] if blank[1].istitle() else text
        return _space(blank.string[: blank.start()], text) + text + _space(text, blank.string[blank.end() :])

    phrases = catalogue(language, code.partition(".")[0])
    form = code if code in phrases else f"{code}.{'one' if params.get('n') == 1 else 'other'}"
    return BLANK.sub(filled, phrases[form])


def _space(left: str, right: str) -> str:
    return " " if _CRAMPED.match(left[-1:] + right[:1]) else ""


class Message(str):
    """English text that keeps its code and parameters, so that it can be said again in any language."""

    code: str
    params: dict[str, object]

    def __new__(cls, code: str, /, **params: object) -> Self:
        message = super().__new__(cls, say(ENGLISH, code, **params))
        message.code, message.params = code, params
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.code,), self.params

    def said_in(self, language: str) -> str:
        return say(language, self.code, **self.params)

    def to_json(self) -> dict[str, Any]:
        def plain(value: object) -> object:
            return value.to_json() if isinstance(value, Message) else value if type(value) is int else str(value)

        return {"code": self.code, "params": {name: plain(value) for name, value in self.params.items()}}


def as_message(text: str) -> Message:
    """Text from elsewhere, such as a user's own, stays as it is in every language."""
    return text if isinstance(text, Message) else Message("join.text", text=text)


def joined(items: Iterable[object], between: str = "comma") -> Message:
    """The items with the phrase `join.<between>` between each two. Halving keeps the nesting shallow."""
    parts = list(items)
    if len(parts) < 2:
        return Message("join.text", text=parts[0] if parts else "")
    first, last = joined(parts[: len(parts) // 2], between), joined(parts[len(parts) // 2 :], between)
    return Message(f"join.{between}", first=first, last=last)


def listed(items: Iterable[object], last: str = "and") -> Message:
    """Such as `Dot, Pi and Beep`. `last` may also be `or`."""
    parts = list(items)
    return joined([joined(parts[:-1]), parts[-1]] if len(parts) > 1 else parts, last)
