"""Putting a pack together: generating its puzzles, matching class sets, and sharing them out over weeks."""

import itertools
from collections.abc import Iterable, Sequence

from generator.packs.manifest import Pack, Record
from generator.packs.own import Own, own_record
from generator.packs.progress import Tracker
from generator.packs.request import SET_NAMES, Request
from generator.packs.supply import Supply

_SPARE = 3  # class sets are matched from this many times the puzzles that they need
_UNGRADED = 7


def _par(record: Record) -> tuple[int, ...]:
    if "seats" in record:
        return tuple(seat["par"] or 0 for seat in record["seats"])
    return (record["cards"], record["lines"]) if record["game"] == "babbage" else (record["par"],)


def _difficulty(record: Record) -> float:
    return float(record.get("difficulty", sum(_par(record))))


def _mismatch(group: Sequence[Record]) -> tuple[int, float]:
    """How far apart a group's pars are, and then its difficulty scores."""
    scores = [_difficulty(record) for record in group]
    pars = sum(max(part) - min(part) for part in zip(*map(_par, group), strict=True))
    return pars, max(scores) - min(scores)


def matched(records: Sequence[Record], sets: int, count: int) -> list[list[Record]]:
    """`count` groups with a puzzle for each set, easiest first. Each is the closest-matched of those left."""
    left, groups = sorted(records, key=lambda record: (_par(record), _difficulty(record))), []
    for _ in range(count):
        first = min(range(len(left) - sets + 1), key=lambda start: _mismatch(left[start : start + sets]))
        groups.append(left[first : first + sets])
        del left[first : first + sets]
    return sorted(groups, key=lambda group: sum(map(_difficulty, group)))


def _generated(request: Request, supply: Supply) -> list[list[Record]]:
    """The puzzles of each set."""
    groups: list[list[Record]] = []
    for (kind, grade), count in request.wanted().items():
        if request.sets == 1:
            groups += ([record] for record in supply.take(kind, grade, count))
        else:
            groups += matched(supply.take(kind, grade, count * request.sets * _SPARE), request.sets, count)
    # Dealing to and fro keeps any one set from getting the harder puzzle of every group.
    dealt = [group[::-1] if index % 2 else group for index, group in enumerate(groups)]
    return [[group[index] for group in dealt] for index in range(request.sets)]


def _section(record: Record) -> int:
    return 2 if record["game"] == "babbage" else "seats" in record


def _position(record: Record) -> tuple[int, int, bool]:
    return _section(record), record["grade"] or _UNGRADED, bool(record.get("missing"))


def _in_weeks(records: list[Record], weeks: int) -> list[Record]:
    """The same puzzles with a `week`. Every game rises through the whole course, and weeks differ by one at most."""
    paced = []
    for _, run in itertools.groupby(records, _section):
        section = list(run)
        paced += [((index + 0.5) / len(section), record) for index, record in enumerate(section)]
    paced.sort(key=lambda pair: pair[0])
    weekly = [record | {"week": 1 + index * weeks // len(paced)} for index, (_, record) in enumerate(paced)]
    return sorted(weekly, key=lambda record: (record["week"], _section(record)))


def choose(request: Request, own: Sequence[Own], exclude: Iterable[Pack], jobs: int | None, tracker: Tracker) -> Pack:
    """Each game's puzzles by rising grade. The user's own come last in their grade, and are in every set."""
    for puzzle in own:
        puzzle.check_name()
    spare = request.sets * _SPARE if request.sets > 1 else 1
    tracker.begin("generating", len(own) + request.wanted().total() * spare)
    mine = []
    for puzzle in own:
        mine.append(own_record(puzzle, tracker))
        tracker.advance()
    known = [record["id"] for record in itertools.chain(mine, *(pack.puzzles for pack in exclude))]
    puzzles: list[Record] = []
    for name, generated in zip(SET_NAMES, _generated(request, Supply(request, jobs, tracker, known)), strict=False):
        records = sorted(generated + mine, key=_position)
        records = _in_weeks(records, request.weeks) if request.weeks else records
        puzzles += (record | {"set": name} if request.sets > 1 else record for record in records)
    return Pack(seed=request.seed, puzzles=tuple(puzzles))
