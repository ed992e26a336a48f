"""The page over HTTP: its files and its routes."""

import threading
from functools import partial
from pathlib import PurePath

from starlette import types
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from frogmill.web.files import TYPES, page_files
from frogmill.web.guard import Guard, refused
from frogmill.web.handlers import ROUTES, packs, refusal
from frogmill.web.lanes import Lanes
from solver.errors import InputError, message_of
from solver.messages import Message

MAX_BODY_BYTES = 10_000_000
_drawing = threading.Lock()


def make_app(port: int, lanes: Lanes, key: str | None) -> types.ASGIApp:
    routes = [
        Route("/", _page_file),
        Route("/static/{name:path}", _page_file),
        Route("/api/packs/{token}/{name}", _pack_file),
        *(Route(f"/api/{name}", partial(_ask, lanes, name), methods=[route.method]) for name, route in ROUTES.items()),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={HTTPException: _no_route}), port, key)


def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = Message("page.refusal.method") if error.status_code == 405 else Message("page.refusal.not_found")
    return JSONResponse(*refusal(error.status_code, message), error.headers)


def _page_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if not (file := page_files().get(name)):
        raise HTTPException(404)
    kept = "max-age=86400" if name.startswith(("art/", "fonts/")) else "no-cache"  # never mix old modules with new
    return Response(file.read(), headers={"cache-control": kept}, media_type=TYPES[file.suffix])


def _pack_file(request: Request) -> Response:
    name = request.path_params["name"]
    try:
        with _drawing:
            content = packs.file(request.path_params["token"], name)
    except InputError as error:
        return refused(404, message_of(error))
    saved, shown = {"content-disposition": f"attachment; filename={name}"}, {"cache-control": "private, max-age=3600"}
    return Response(content, headers=shown if name.endswith(".png") else saved, media_type=TYPES[PurePath(name).suffix])


async def _ask(lanes: Lanes, route: str, request: Request) -> types.ASGIApp:
    posted = request.method == "POST"
    if posted and request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return refused(415, Message("page.refusal.not_json"))
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                return refused(413, Message("page.refusal.too_large"))
    except ClientDisconnect:
        return refused(400, Message("page.refusal.unreadable"))
    return partial(lanes.respond, route, bytes(body) if posted else b"{}")
