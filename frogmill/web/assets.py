"""The page's files. A request only picks one from a table, so no path is ever made from it."""

import functools
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from frogmill import font_files, turtles

_FOLDER = Path(__file__).parent / "static"
# Stated here because Windows takes types from its registry, where scripts are often plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".otf": "font/otf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FOR_A_DAY = {"cache-control": "max-age=86400"}
_ALWAYS_FRESH = {"cache-control": "no-cache"}  # so that an upgrade never mixes old modules with new


@functools.cache
def _files() -> dict[str, Path]:
    own = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES}
    return own | {f"fonts/{name}": path for name, path in font_files().items()}


@functools.cache
def _art() -> dict[str, str]:
    return {f"art/{name}.svg": svg for name, svg in turtles.sprites().items()}


async def asset(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if svg := _art().get(name):
        return Response(svg, headers=_FOR_A_DAY, media_type=_TYPES[".svg"])
    if path := _files().get(name):
        headers = _FOR_A_DAY if name.startswith("fonts/") else _ALWAYS_FRESH
        return FileResponse(path, headers=headers, media_type=_TYPES[path.suffix])
    raise HTTPException(404)
