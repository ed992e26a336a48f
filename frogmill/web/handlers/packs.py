"""Making packs, and keeping the last few in memory to be previewed and downloaded."""

import secrets
from collections import deque
from dataclasses import replace
from typing import Annotated, Literal

import msgspec

import frogmill
from frogmill import InputError, PackProgress, PrintedPack, babbage, turtles
from frogmill.packs import summary_of
from frogmill.reading import read_puzzles
from frogmill.web.handlers.exchange import noting
from frogmill.web.handlers.requests import Grade, Record, Report, Request, Seed
from generator.packs.game import restyled
from generator.packs.own import OwnPuzzle
from solver.batches import the_only
from solver.limits import Deadline
from solver.messages import Message

_PREVIEW_DPI = 110
_ShortText = Annotated[str, msgspec.Meta(max_length=500)]
_shelf = deque[tuple[str, PrintedPack]](maxlen=4)


class Own(Request, frozen=True):
    id: _ShortText
    name: _ShortText | None = None

    def puzzle(self) -> OwnPuzzle:
        """Always an object, because `make_pack` would take text for the name of a file."""
        found = the_only(read_puzzles(self.id), "board", None)
        if isinstance(found, babbage.Round):
            return replace(found, name=self.name)
        if isinstance(found, babbage.MissingTile | babbage.SheetQuestion):
            return replace(found, round=replace(found.round, name=self.name))
        if isinstance(found, turtles.Question):
            return replace(found, board=replace(found.board, name=self.name or ""))
        return replace(found, name=self.name or "")


class Style(Request, frozen=True):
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
    site: str | None = None


class Order(Request, frozen=True):
    """A field left out keeps the default of `make_pack`. A `manifest` is printed again, and takes only `style`."""

    manifest: str | None = None
    own: Annotated[tuple[Own, ...], msgspec.Meta(max_length=1000)] = ()
    style: Style = Style()
    game: Literal["both", "turtles", "babbage"] | None = None
    grades: Annotated[tuple[Grade, ...], msgspec.Meta(max_length=6)] | None = None
    tasks: Annotated[tuple[_ShortText, ...], msgspec.Meta(max_length=20)] | None = None
    count: int | None = None
    seed: Seed | None = None
    players: int | None = None
    sets: int | None = None
    tiers: bool | None = None
    weeks: int | None = None
    exclude: Annotated[tuple[_ShortText, ...], msgspec.Meta(max_length=20_000)] | None = None
    size: int | None = None
    jewels: int = 1
    missing_tiles: Literal["none", "some", "all"] | None = None
    add_only: bool | None = None
    largest: int | None = None
    exact_division: bool | None = None
    practise: _ShortText | None = None
    game_file: str | None = None
    lines: int | _ShortText | None = None


def _given(request: Request) -> Record:
    return {name: value for name, value in msgspec.structs.asdict(request).items() if value is not None}


def _files(printed: PrintedPack) -> dict[str, bytes]:
    files = {"pack.pdf": printed.pdf, "pack-teacher.pdf": printed.teacher_pdf, "pack.json": printed.manifest}
    return {name: content for name, content in (files | {"pack-game.txt": printed.game_file}).items() if content}


def make(order: Order, deadline: Deadline, report: Report) -> Record:
    def tell(progress: PackProgress) -> None:
        report(vars(progress))

    options = _given(order)
    looks, own = _given(options.pop("style")), [entry.puzzle() for entry in options.pop("own")]
    if order.manifest is not None and order != Order(manifest=order.manifest, style=order.style):
        raise InputError(Message("pack.reprint.alone"))
    earlier = None if order.manifest is None else frogmill.read_pack(order.manifest)
    style = replace(earlier.style if earlier else frogmill.PackStyle(), **looks)
    box = babbage.load_box() if style.kit or order.game_file is not None else babbage.Box()
    games = [] if order.game_file is None else [babbage.read_game(options.pop("game_file"), box=box)]
    watch: Record = {"on_progress": tell, "stop": deadline.budget.stop}
    with noting() as notes:
        pack = earlier or frogmill.make_pack([*own, *games], **options, kit=style.kit, box=box, **watch)
        pack = restyled(pack, style, box)
    printed = frogmill.print_pack(pack, **watch)
    _shelf.append((token := secrets.token_hex(8), printed))
    place = {"address": f"/api/packs/{token}", "files": list(_files(printed))}
    has_rounds = bool(pack.deal) or any(puzzle["game"] == "babbage" for puzzle in pack.puzzles)
    facts = {"title": style.title, "teacher_pages": printed.teacher_pages, "has_rounds": has_rounds, "notes": notes}
    return place | facts | summary_of(printed)


def file(token: str, name: str) -> bytes:
    """One of a pack's files, or a page of it such as `3.png` or `teacher-3.png`. Draw only one page at a time."""
    if (printed := dict(_shelf.copy()).get(token)) is None:
        raise InputError(Message("page.refusal.no_pack", kept=_shelf.maxlen))
    for prefix, pages in (("", printed.pages), ("teacher-", printed.teacher_pages)):
        if page := {f"{prefix}{page}.png": page for page in range(1, pages + 1)}.get(name):
            return printed.preview(page, dpi=_PREVIEW_DPI, teacher=bool(prefix))
    if content := _files(printed).get(name):
        return content
    raise InputError(Message("page.refusal.no_file"))
