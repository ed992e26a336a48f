"""TOML as people type it: numbers such as 07, curly quotes and full-width characters are not errors."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from solver.errors import InputError
from solver.messages import Message
from solver.text import fold

_PIECE = re.compile(
    r'''(?P<kept>""".*?"""|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\#[^\n]*)'''
    r"""|[“”＂‘’](?P<quoted>[^“”＂‘’"'\n]*+)[“”＂‘’"']"""
    r"""|(?P<bare>[^"'\#“”＂‘’]+)""",
    re.DOTALL,
)
_LEADING_ZEROS = re.compile(r"(?<![\w.:-])0+(?=[0-9])")


def _strict(piece: re.Match[str]) -> str:
    if piece["quoted"] is not None:
        return quote(piece["quoted"])
    return piece["kept"] or _LEADING_ZEROS.sub("", fold(piece["bare"]).replace("、", ","))


def unix_lines(text: str) -> str:
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str, source: str | None = None) -> dict[str, Any]:
    """The tables of a TOML text that has `unix_lines`."""
    try:
        return tomllib.loads(_PIECE.sub(_strict, text))
    except tomllib.TOMLDecodeError as error:
        detail, _, place = str(error).rpartition(" (at ")  # before Python 3.14 only the text has the line
        line = int(found[0]) if (found := re.search(r"\d+", place)) else None
        raise InputError(Message("round.file.not_toml", detail=detail[:1].lower() + detail[1:]), source, line) from None
    except (RecursionError, ValueError):
        raise InputError(Message("round.file.too_deep"), source) from None


def quote(value: object) -> str:
    """A number, truth value, text or list of those, as TOML spells it."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def to_toml(record: Mapping[str, Any]) -> str:
    """The text for a record of plain values and tables of plain values."""
    lines = [f"{key} = {quote(value)}\n" for key, value in record.items() if not isinstance(value, Mapping)]
    tables = [f"\n[{key}]\n{to_toml(value)}" for key, value in record.items() if isinstance(value, Mapping)]
    return "".join(lines + tables)
