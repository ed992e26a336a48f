"""Printable packs: choose the puzzles with `make_pack` or `load_pack`, then typeset them with `print_pack`."""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from frogmill.reading import PRINTABLE, read_pack
from frogmill.sources import name_of
from generator.babbage.builders.stock import Arithmetic
from generator.chance import fresh_seed
from generator.packs.choosing import choose
from generator.packs.game import kit_game, own_game, restyled
from generator.packs.manifest import Pack, puzzles_of
from generator.packs.own import Own, OwnPuzzle
from generator.packs.pages.weeks import weeks_of
from generator.packs.printed import PrintedPack, print_out
from generator.packs.request import MAX_PUZZLES, PackProgress, Request
from generator.printing.style import PackStyle
from solver.assumptions import assume
from solver.babbage.game.rules.deal import MAX_PLAYERS, Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import DEFAULT_BOX, Box
from solver.batches import all_good
from solver.errors import InputError, LimitError
from solver.limits import Deadline
from solver.messages import Message
from solver.text import read_file

_Brought = OwnPuzzle | Game | Deal


def _labelled(items: Iterable[_Brought | str | Path], box: Box) -> Iterator[tuple[_Brought, str]]:
    for place, item in enumerate(items, 1):
        if not isinstance(item, str | Path):
            yield item, Message("pack.own.place", number=place)
            continue
        found = list(itertools.islice(all_good(PRINTABLE.load(item, box=box)), MAX_PUZZLES + 1))
        for number, puzzle in enumerate(found, 1):
            source = name_of(item)
            yield puzzle, Message("pack.own.place_in", source=source, number=number) if len(found) > 1 else source


def _own(items: Iterable[_Brought | str | Path], box: Box, seed: int) -> tuple[list[Own], Deal | None]:
    """Every puzzle, and any game. The first bad item raises, since a pack with a puzzle left out is a wrong pack."""
    puzzles, deal = [], None
    for item, source in _labelled(items, box):
        if not isinstance(item, Game | Deal):
            puzzles.append(Own(item, source))
        elif deal:
            raise InputError(Message("pack.game.second"), source)
        else:
            deal = own_game(item, seed, source)
        if len(puzzles) > MAX_PUZZLES:
            raise LimitError(Message("read.too_many", most=f"{MAX_PUZZLES:,}"))
    return puzzles, deal


def _ids_in(earlier: Iterable[Pack | str]) -> Iterator[str]:
    for item in [earlier] if isinstance(earlier, str) else earlier:
        yield from [item] if isinstance(item, str) else (record["id"] for record in item.puzzles)


def make_pack(
    own: Iterable[OwnPuzzle | Game | Deal | str | Path] = (),
    *,
    game: str | None = None,
    grades: Iterable[int] | None = None,
    tasks: Iterable[str] | None = None,
    count: int | None = None,
    seed: int | None = None,
    players: int | None = None,
    player_grades: Iterable[int] | None = None,
    sets: int = 1,
    tiers: bool = False,
    weeks: int | None = None,
    exclude: Iterable[Pack | str] = (),
    size: int | None = None,
    jewels: int = 1,
    missing_tiles: str = "none",
    add_only: bool = False,
    largest: int = LARGEST,
    exact_division: bool = False,
    practise: str | None = None,
    kit: bool = False,
    lines: int | str | Sequence[int] | None = None,
    box: Box = DEFAULT_BOX,
    jobs: int | None = None,
    on_progress: Callable[[PackProgress], object] | None = None,
    stop: threading.Event | None = None,
) -> Pack:
    """Choose a pack's puzzles. The options are those of `frogmill pack`, and the same seed gives the same pack.

    `own` are boards, layouts and rounds, or files, IDs and names to load them from; `box` fills in what a round file
    leaves out. One with no answer raises `ImpossibleError`. `exclude` holds packs, or the IDs of single puzzles.
    One of `own` may be a whole number game. Otherwise `kit` deals one, for `players` and with `lines` and the `box`.
    Setting `stop` raises `BudgetError`.
    """
    seed = fresh_seed() if seed is None else seed
    mine, deal = _own([own] if isinstance(own, str | Path) else own, box, seed)
    by_player = None if player_grades is None else tuple(player_grades)
    request = Request(
        seed=seed,
        kit=kit,
        own_game=bool(deal),
        own=len(mine),
        game=game,
        grades=None if grades is None else tuple(grades),
        tasks=None if tasks is None else (tasks,) if isinstance(tasks, str) else tuple(tasks),
        count=count,
        players=(len(by_player or ()) or 1) if players in (None, 1) else players,
        player_grades=by_player,
        sets=sets,
        tiers=tiers,
        weeks=weeks,
        size=size,
        jewels=jewels,
        missing_tiles=missing_tiles,
        add_only=add_only,
        largest=largest,
        exact_division=exact_division,
        practise=practise,
    )
    numbers = request.total > len(mine) and "babbage" in request.games
    deals = kit and not deal and (numbers or not request.total or any(own.kind.game == "babbage" for own in mine))
    if lines is not None and not deals:
        raise InputError(Message("pack.game.lines"))
    limits = Arithmetic(add_only=add_only, largest=largest, exact_division=exact_division)
    if deals:
        is_seated = request.players > 1 or (players and game != "both")  # with both games, 1 counts the turtles
        seats = request.players if is_seated else MAX_PLAYERS
        deal = kit_game(seed, box if lines is None else box.with_lines(lines), limits, seats)
    elif deal and limits != Arithmetic():
        assume(Message("pack.game.as_it_is"))
    if request.total:
        pack = choose(request, mine, _ids_in(exclude), jobs, Deadline.until(stop), on_progress)
    else:
        pack = Pack(seed=seed, puzzles=())
    return replace(pack, deal=deal, style=PackStyle(kit=kit))


def load_pack(path: str | Path) -> Pack:
    """The pack in a manifest file. Raises `InputError` if the file has been edited or damaged."""
    return replace(read_pack(read_file(path), source=str(path)), source=Path(path).absolute())


def print_pack(
    pack: Pack,
    style: PackStyle | None = None,
    *,
    on_progress: Callable[[PackProgress], object] | None = None,
    stop: threading.Event | None = None,
) -> PrintedPack:
    """Prove every answer again and typeset the pack, by default in its own style. This writes no file."""
    return print_out(restyled(pack, style or pack.style), Deadline.until(stop), on_progress)


def summary_of(printed: PrintedPack) -> dict[str, Any]:
    """What the command's JSON and the page are told of a finished pack."""
    pack = printed.pack
    summary = {"seed": pack.seed, "puzzles": len(pack.puzzles), "pages": printed.pages}
    is_course = any(record.get("week") for record in pack.puzzles)  # loading the puzzles replays every answer
    weeks = [week.subject() for week in weeks_of(puzzles_of(pack))] if is_course else []
    return summary | {"unproved": list(printed.unproved), "weeks": weeks}
