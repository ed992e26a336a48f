"""Paths of puzzles: each level's ready-made ones, and the sets that links hold."""

import functools
from itertools import groupby

from frogmill import LimitError, babbage, turtles
from frogmill.reading import BOARDS, ROUNDS, Kind, kind_of, read_pack
from frogmill.sources import ID_LETTERS, shipped_files
from frogmill.web.handlers import exchange
from frogmill.web.handlers.requests import Record, Report
from generator.tiers import TIERS
from generator.turtles.request import PATH_JEWELS
from solver.babbage.notation.sheet_question import TASKS as SHEET_TASKS
from solver.batches import all_good
from solver.limits import Deadline
from solver.messages import Message
from solver.turtles.notation.ids import SEVERAL_TURTLES

MAX_IN_LINK = 100
_SMALL = 20
_TIERS = None, *TIERS
# Each level has a path of each variety. Its options are those that the game's `puzzle` route takes to make one more.
VARIETIES: dict[str, dict[str, Record]] = {
    "turtles": {
        "boards": {},
        "jewels": {"jewels": PATH_JEWELS},
        **{task.value: {"task": task.value} for task in turtles.Task},
    },
    "babbage": {
        "rounds": {},
        "missing": {"missing_tile": True},
        "small": {"add_only": True, "largest": _SMALL},
        **{task: {"task": task} for task in SHEET_TASKS},
    },
}


def _shipped(game: str, text: str) -> tuple[str, str]:
    """The variety and the ID of a ready-made puzzle."""
    if game == "turtles":
        return "boards", turtles.board_id(next(all_good(BOARDS.read(text))))
    found = next(all_good(ROUNDS.read(text)))
    if not isinstance(found, babbage.Round):
        return "missing", found.id
    return "small" if found.largest <= _SMALL else "rounds", babbage.round_id(found)


def _shipped_questions(game: str, grade: int) -> list[tuple[str, str]]:
    """The same for the questions, which lie as IDs in a file whose name ends in their variety and grade."""
    files = (file for file in shipped_files(game).values() if file.match(f"questions/*-{grade}.txt"))
    return [(file.stem.split("-")[-2], id) for file in files for id in file.read_text("utf-8").split()]


@functools.cache
def level_paths() -> list[Record]:
    """The files' names run from easy to hard."""
    paths = []
    for game, varieties in VARIETIES.items():
        for grade in turtles.GRADES:
            files = [file for file in shipped_files(game).values() if file.parent.name == f"grade-{grade}"]
            shipped = [_shipped(game, file.read_text(encoding="utf-8")) for file in files]
            shipped += _shipped_questions(game, grade)
            for variety, options in varieties.items():
                if ids := [id for its_variety, id in shipped if its_variety == variety]:
                    paths.append({"game": game, "grade": grade, "variety": variety, "options": options, "ids": ids})
    return paths


def _stop(record: Record) -> Record:
    """The ID that opens a puzzle, and the screen that does."""
    letter = record["id"][0]
    screen = "numbers" if letter in ID_LETTERS["babbage"] else "design" if letter == SEVERAL_TURTLES else "play"
    return {"id": record.get("question_id") or record["id"], "screen": screen}


def sets(reading: exchange.Reading, deadline: Deadline, report: Report) -> Record:
    """The puzzles in a text, each once. A manifest gives a set for each week of each booklet."""
    if kind_of(reading.text) is Kind.MANIFEST:
        pack = read_pack(reading.text)
        found: Record = {
            "puzzles": pack.puzzles,
            "title": pack.style.title,
            "site": pack.style.site or None,
            "notes": [],
        }
    else:
        found = exchange.read(reading, deadline, report) | {"title": "", "site": None}

    def place(record: Record) -> tuple[str, int, int]:
        return record.get("set") or "", record.get("week") or 0, _TIERS.index(record.get("tier"))

    groups = []
    for (letter, week, tier), records in groupby(sorted(found["puzzles"], key=place), place):
        stops = {stop["id"]: stop for stop in map(_stop, records)}
        if len(stops) > MAX_IN_LINK:
            raise LimitError(Message("page.refusal.long_link", most=MAX_IN_LINK, n=len(stops)))
        groups.append({"set": letter or None, "tier": _TIERS[tier], "week": week or None, "puzzles": [*stops.values()]})
    return {"sets": groups} | {name: found[name] for name in ("title", "site", "notes")}
