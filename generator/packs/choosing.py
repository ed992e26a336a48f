"""Putting a pack together: the generated puzzles and the user's own, in the order of its sections or weeks."""

import itertools
from collections.abc import Iterable, Sequence

from generator.kinds.base import Kind, Puzzles, Record, grouped
from generator.kinds.registry import KINDS
from generator.packs.course import regrouped
from generator.packs.dealing import Dealer
from generator.packs.manifest import Pack
from generator.packs.mixing import wanted
from generator.packs.own import Own
from generator.packs.request import SET_NAMES, OnProgress, Request, begin_stage
from generator.packs.room import check_room, say_if_short
from generator.printing.fonts import check_printable
from generator.printing.style import one_line
from solver.limits import Deadline

_UNGRADED = 7


def _section(puzzle: Kind) -> int:
    return [kind.section for kind in KINDS].index(puzzle.section)


def _position(puzzle: Kind) -> tuple[int, int, int]:
    return _section(puzzle), puzzle.grade or _UNGRADED, KINDS.index(type(puzzle))


def _in_weeks(generated: list[list[Kind]], mine: list[Kind], count: int) -> list[Puzzles]:
    """Each of the user's puzzles joins the first week to reach its level, or with none of its section has its own."""
    weeks, apart = [list(week) for week in generated], []
    for puzzle in sorted(mine, key=_position):
        if alike := [week for week in weeks if week[0].section == puzzle.section]:
            reached = (week for week in alike if _position(week[-1])[:2] >= _position(puzzle)[:2])
            next(reached, alike[-1]).append(puzzle)
        else:
            apart.append(puzzle)
    return regrouped([*(sorted(week, key=_position) for week in weeks), *grouped(apart, "topic").values()], count)


def _records(generated: list[list[Kind]], mine: list[Kind], weeks: int | None) -> list[Record]:
    if not weeks:
        return [puzzle.record for puzzle in sorted(itertools.chain(*generated, mine), key=_position)]
    numbered = enumerate(_in_weeks(generated, mine, weeks), 1)
    return [puzzle.record | {"week": number} for number, week in numbered for puzzle in week]


def choose(
    request: Request,
    own: Sequence[Own],
    exclude: Iterable[str],
    jobs: int | None,
    deadline: Deadline,
    on_progress: OnProgress,
) -> Pack:
    """By week, or else by section and rising grade. The user's own come last in their grade, in every booklet."""
    for each in own:
        check_printable(one_line(each.name), each.label)
    check_room(request)
    say_if_short(request)
    stage = "generating" if wanted(request) else "checking"
    advance = begin_stage(stage, request.total * request.booklets, deadline, on_progress)
    mine = []
    for each in own:
        mine.append(each.adopted(deadline))
        advance(request.booklets)
    known = [puzzle.id for puzzle in mine] + list(exclude)
    records: list[Record] = []
    for asked in request.by_tier:
        for name, generated in zip(SET_NAMES, Dealer(asked, known, jobs, deadline, advance).deal(), strict=False):
            booklet = {"tier": asked.tier} if asked.tier else {"set": name} if request.sets > 1 else {}
            records += (record | booklet for record in _records(generated, mine, request.weeks))
    return Pack(seed=request.seed, puzzles=tuple(records))
