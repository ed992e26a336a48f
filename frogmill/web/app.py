"""The routes. They are frozen, and docs/browser.md describes each."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from frogmill.web.api import boards, design, packs, play, rounds
from frogmill.web.api.body import Body
from frogmill.web.assets import asset
from frogmill.web.guard import Guard
from frogmill.web.job import Job, Record
from frogmill.web.jobs import JobResponse, Jobs

MAX_BODY_BYTES = 10_000_000
_Body = TypeVar("_Body", bound=Body)


def make_app(port: int, jobs: Jobs) -> ASGIApp:
    def call(path: str, shape: type[_Body], work: Callable[[_Body, Job], Record], *, searches: bool = True) -> Route:
        async def endpoint(request: Request) -> Response:
            body = await _read_body(request, shape)
            return JobResponse(jobs, lambda job: work(body, job), searches=searches)

        return Route(f"/api/{path}", endpoint, methods=["POST"])

    shelf = packs.Shelf()
    routes = [
        Route("/", asset),
        Route("/static/{name:path}", asset),
        Route("/api/turtles/box", boards.box),
        call("turtles/read", boards.Reading, boards.read, searches=False),
        call("turtles/draw", boards.Drawing, boards.draw, searches=False),
        call("turtles/solve", design.Question, design.study),
        call("turtles/puzzle", play.Choice, play.puzzle),
        call("turtles/run", play.Attempt, play.run),
        call("turtles/hint", play.Attempt, play.hint),
        call("babbage/puzzle", rounds.Choice, rounds.puzzle),
        call("babbage/chain", rounds.Attempt, rounds.chain, searches=False),
        call("packs", packs.Order, shelf.make),
        Route("/api/packs/{token}/{name}", shelf.file),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={HTTPException: _refusal}), port)


async def _read_body(request: Request, shape: type[_Body]) -> _Body:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "the body must be JSON, with the Content-Type application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise HTTPException(413, "the request is larger than the limit of 10 MB")
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, ClientDisconnect) as error:
        raise HTTPException(400, f"the request cannot be read: {str(error)[:200]}") from None


def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
