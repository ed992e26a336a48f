"""As much of the `typst` package as `generator/printing/` uses, done by typst.ts.

typst.ts makes no PNG, so PDFium draws one from the PDF.
"""

import json
import re
import struct
import sys
import zlib
from pathlib import Path
from typing import Any

from frogmill.web.worker import parts

_printer: Any = None


def stand_in(printer: Any) -> None:
    global _printer
    _printer, sys.modules["typst"] = printer, sys.modules[__name__]


class Fonts:
    """A page cannot read the device's fonts, so there are only frogmill's own."""

    def __init__(self, **_: object) -> None:
        pass

    def fonts(self) -> list[object]:
        return []


def compile(
    source: Path | bytes,
    *,
    sys_inputs: dict[str, str] | None = None,
    format: str = "pdf",
    ppi: float = 144,
    **_: object,
) -> bytes:
    inputs = sys_inputs or {}
    parts.need("print", *["chinese"] * any(map(_has_chinese, inputs.values())))
    if isinstance(source, bytes):
        main, sources = "/main.typ", {"/main.typ": source.decode()}
    else:
        main, files = f"/{source.name}", source.parent.rglob("*.typ")
        sources = {f"/{file.relative_to(source.parent)}": file.read_text(encoding="utf-8") for file in files}
    pdf = _printer.typeset(json.dumps({"main": main, "sources": sources, "inputs": inputs}))
    if format != "png":
        return bytes(pdf.to_bytes())
    picture = _printer.draw(pdf, ppi)
    return _png(picture.pixels.to_bytes(), picture.width, picture.height)


def _has_chinese(text: str) -> bool:
    """Characters may be written as JSON's escapes."""
    escaped = (int(digits, 16) for digits in re.findall(r"\\u([0-9a-f]{4})", text))
    return max([ord(max(text, default=" ")), *escaped]) >= parts.FIRST_CHINESE


def _png(pixels: bytes, width: int, height: int) -> bytes:
    """From four bytes for each pixel: red, green, blue and opacity."""
    rows = b"".join(b"\0" + pixels[start : start + 4 * width] for start in range(0, len(pixels), 4 * width))
    chunks = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT" + zlib.compress(rows, 3), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
