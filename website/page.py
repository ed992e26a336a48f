"""The page of `frogmill serve`, with what it needs to stand alone under any path."""

import json
from typing import Any

from frogmill.web.files import page_files
from frogmill.web.handlers import answer
from frogmill.web.handlers.paths import level_paths
from generator.printing.typeset import svg_to_png
from solver.limits import NEVER
from website import fonts
from website.supplies import Files, remembered

_PAPER = "#faf6e9"
_ICON_SIZES = 192, 512
_READY_ON_A_PATH = 4
_HEAD = """\
  <meta http-equiv="content-security-policy" content="{policy}">
  <meta name="theme-color" content="{colour}">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-192.png">
  <link rel="license" href="licences.txt">
  <link rel="stylesheet" href="static/site/loading.css">
  <script id="site-data" type="application/json">{data}</script>
</head>"""
# A worker starts with no policy from here, and asks only for the engine's files.
_POLICY = "default-src 'self'; img-src 'self' blob:; connect-src 'self' blob:; object-src 'none'; base-uri 'none'"


def _ready_answers() -> dict[str, Any]:
    """By route and body, what the page is told while the engine loads: the first puzzles on each turtle path."""
    firsts = [id for path in level_paths() if path["game"] == "turtles" for id in path["ids"][:_READY_ON_A_PATH]]
    bodies = [json.dumps({"board": id}, separators=(",", ":")) for id in firsts]
    return {f"turtles/puzzle {body}": answer("turtles/puzzle", body.encode(), NEVER, bool).record for body in bodies}


def _home_screen(frog: bytes) -> Files:
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICON_SIZES]
    manifest = {
        "name": "frogmill",
        "start_url": ".",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": icons,
    }
    pictures = {f"icon-{size}.png": svg_to_png(frog.decode(), size) for size in _ICON_SIZES}
    return pictures | {"manifest.json": json.dumps(manifest).encode()}


def _relative(name: str, content: bytes) -> bytes:
    """An address in a style sheet starts from that sheet, and any other from the page."""
    if not name.endswith((".css", ".html", ".js")):
        return content
    return content.replace(b"/static/", b"../" * name.count("/") if name.endswith(".css") else b"static/")


def files(parts: dict[str, Any]) -> Files:
    static = {name: _relative(name, file.read()) for name, file in sorted(page_files().items())}
    # The whole Chinese font is 5 MB. The device's own fonts show any character that the page's phrases lack.
    phrases = "".join(content.decode() for name, content in static.items() if name.startswith("words/"))
    characters = sorted({*map(ord, phrases), *range(0x2190, 0x2265), 0x3A3})
    static["fonts/chinese"] = remembered(fonts.with_only)(static["fonts/chinese"], characters)
    data = json.dumps({"parts": parts, "ready": _ready_answers()}).replace("<", "\\u003c")
    head = _HEAD.format(policy=_POLICY, colour=_PAPER, data=data)
    index = static.pop("index.html").replace(b"</head>", head.encode())
    named = {f"static/{name}": content for name, content in static.items()}
    return {"index.html": index} | named | _home_screen(static["art/frog.svg"])
