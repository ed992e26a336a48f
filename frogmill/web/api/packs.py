"""Making packs, and keeping the last few in memory to be previewed and downloaded."""

import secrets
import threading
from dataclasses import replace
from typing import Annotated, Literal

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

import frogmill
from frogmill import PackProgress, PrintedPack, babbage, turtles
from frogmill.web.api.body import Body, Grade, Seed
from frogmill.web.job import Job, Record

PACKS_KEPT = 4
_PREVIEW_DPI = 110
_ShortText = Annotated[str, msgspec.Meta(max_length=500)]


class Own(Body, frozen=True):
    id: _ShortText
    name: _ShortText | None = None

    def puzzle(self) -> turtles.Board | turtles.Layout | babbage.Round | babbage.MissingTile:
        """Always an object, because `make_pack` would take text for the name of a file."""
        match self.id[:1].upper():
            case "N":
                return replace(babbage.round_from_id(self.id), name=self.name)
            case "Q":
                return babbage.MissingTile.from_id(self.id)
            case _:
                return replace(turtles.read_board(self.id), name=self.name or "")


class Style(Body, frozen=True):
    """A field left out keeps the default of `PackStyle`."""

    title: str | None = None
    paper: _ShortText | None = None
    lang: _ShortText | None = None
    per_page: int | None = None
    cover: bool | None = None
    lessons: bool | None = None
    par: bool | None = None
    hints: bool | None = None
    answers: bool | None = None
    teacher_file: bool | None = None
    kit: bool | None = None
    save_ink: bool | None = None


class Order(Body, frozen=True):
    """A field left out keeps the default of `make_pack`."""

    own: Annotated[tuple[Own, ...], msgspec.Meta(max_length=1000)] = ()
    style: Style = Style()
    game: Literal["both", "turtles", "babbage"] | None = None
    grades: Annotated[tuple[Grade, ...], msgspec.Meta(max_length=6)] | None = None
    count: int | None = None
    seed: Seed | None = None
    players: int | None = None
    sets: int | None = None
    weeks: int | None = None
    missing_tiles: Literal["none", "some", "all"] | None = None
    add_only: bool | None = None
    largest: int | None = None
    exact_division: bool | None = None


def _given(body: Body) -> Record:
    return {name: value for name, value in msgspec.structs.asdict(body).items() if value is not None}


def _files(printed: PrintedPack) -> dict[str, tuple[bytes, str]]:
    files = {
        "pack.pdf": (printed.pdf, "application/pdf"),
        "pack-teacher.pdf": (printed.teacher_pdf, "application/pdf"),
        "pack.json": (printed.manifest, "application/json"),
    }
    return {name: (content, kind) for name, (content, kind) in files.items() if content}


class Shelf:
    def __init__(self) -> None:
        self._packs: dict[str, PrintedPack] = {}
        self._shelving = threading.Lock()
        self._drawing = threading.Lock()

    def make(self, order: Order, job: Job) -> Record:
        def report(progress: PackProgress) -> None:
            job.report(progress.stage, {"done": progress.done, "total": progress.total})

        options = _given(order)
        style = frogmill.PackStyle(**_given(options.pop("style")))
        own = [entry.puzzle() for entry in options.pop("own")]
        job.wait_for_kernels()
        pack = frogmill.make_pack(own, **options, on_progress=report, stop=job.stop)
        printed = frogmill.print_pack(pack, style, on_progress=report, stop=job.stop)
        token = secrets.token_hex(8)
        with self._shelving:
            self._packs = dict([*self._packs.items(), (token, printed)][-PACKS_KEPT:])
        counts = {"puzzles": len(pack.puzzles), "pages": printed.pages, "seed": pack.seed}
        return {"address": f"/api/packs/{token}", "files": list(_files(printed)), **counts}

    def file(self, request: Request) -> Response:
        """One of a pack's files, or a page of it such as `3.png`."""
        name, printed = request.path_params["name"], self._packs.get(request.path_params["token"])
        if printed is None:
            raise HTTPException(404, f"there is no such pack; only the last {PACKS_KEPT} are kept")
        if page := {f"{page}.png": page for page in range(1, printed.pages + 1)}.get(name):
            with self._drawing:
                picture = printed.preview(page, dpi=_PREVIEW_DPI)
            return Response(picture, headers={"cache-control": "private, max-age=3600"}, media_type="image/png")
        if found := _files(printed).get(name):
            return Response(
                found[0], headers={"content-disposition": f"attachment; filename={name}"}, media_type=found[1]
            )
        raise HTTPException(404, "the pack has no such file or page")
