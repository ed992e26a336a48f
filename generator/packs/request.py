"""Which puzzles a pack should hold: how many of each game and grade."""

from collections import Counter
from dataclasses import dataclass

from generator.turtles.request import SMALLEST_SIDE
from solver.babbage.rules.numbers import LARGEST
from solver.errors import InputError, LimitError
from solver.turtles.rules.board import MAX_SIDE, Turtle

MAX_PUZZLES = 1000
GAMES = ("both", "turtles", "babbage")
GRADES = (1, 2, 3, 4, 5, 6)
MISSING_TILES = ("none", "some", "all")
SET_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DEFAULT_COUNT = 24
DEFAULT_LAYOUTS = 12
PUZZLES_A_WEEK = 4
_LIMITS = {
    "count": (1, MAX_PUZZLES),
    "players": (1, len(Turtle)),
    "sets": (1, len(SET_NAMES)),
    "weeks": (1, 52),
    "size": (SMALLEST_SIDE, MAX_SIDE),
    "largest": (1, LARGEST),
}


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `make_pack`. None stands for an option that was not given."""

    seed: int = 0
    own: int = 0
    game: str | None = None
    grades: tuple[int, ...] | None = None
    count: int | None = None
    players: int = 1
    player_grades: tuple[int, ...] | None = None
    sets: int = 1
    weeks: int | None = None
    size: int | None = None
    missing_tiles: str = "none"
    add_only: bool = False
    largest: int = LARGEST
    exact_division: bool = False

    def __post_init__(self) -> None:
        for name, choices in (("game", (*GAMES, None)), ("missing_tiles", MISSING_TILES)):
            if getattr(self, name) not in choices:
                raise InputError(f"{name} must be {' or '.join(filter(None, choices))}, not {getattr(self, name)!r}")
        for grades in (self.grades, self.player_grades):
            if grades is not None and not (grades and set(grades) <= set(GRADES)):
                raise InputError(f"grades are from 1 to 6, not {list(grades)}")
        for name, (least, most) in _LIMITS.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise LimitError(f"{name} must be from {least} to {most:,}, not {value:,}")
        if self.seed < 0:
            raise InputError(f"the seed must be 0 or more, not {self.seed}")
        self._check_together()

    def _check_together(self) -> None:
        if self.player_grades and not 2 <= len(self.player_grades) == self.players:
            raise InputError("give one grade for each of 2 to 4 players")
        if self.player_grades and self.grades and self.game != "both":
            raise InputError("give grades for the pack or a grade for each player, but not both")
        if self.players > 1 and self.game == "babbage":
            raise InputError("set-up cards for several players are for the turtle game")
        if self.players > 1 and self.size not in (None, MAX_SIDE):
            raise InputError("set-up cards for several players use the whole board, so they take no size")
        if self.sets > 1 and self.total == self.own:
            raise InputError("your own puzzles are the same in every set, so give a count that leaves room for others")
        if self.total * self.sets > MAX_PUZZLES:
            raise LimitError(f"that makes {self.total * self.sets:,} puzzles, and a pack's limit is {MAX_PUZZLES:,}")
        if self.total < self.own:
            raise InputError(f"the count is the total, and {self.total} is less than your own {self.own} puzzles")
        if self.weeks and self.total < self.weeks:
            raise InputError(f"{self.total} puzzles are too few for {self.weeks} weeks")

    @property
    def total(self) -> int:
        """The puzzles in each set, the user's own among them."""
        if self.count:
            return self.count
        if self.own and not (self.game or self.grades or self.players > 1):
            return self.own
        usual = PUZZLES_A_WEEK * self.weeks if self.weeks else DEFAULT_LAYOUTS if self.players > 1 else DEFAULT_COUNT
        return usual if usual > self.own else self.own + usual

    def wanted(self) -> Counter[tuple[str, int]]:
        """How many puzzles to generate for each set, by kind and grade."""
        turtles = "table" if self.players > 1 else "turtles"
        game = self.game or ("turtles" if self.players > 1 else "both")
        kinds = {"both": [turtles, "babbage"], "turtles": [turtles], "babbage": ["babbage"]}[game]
        grades = sorted(set(self.grades or GRADES))
        counts = {kind: len(range(index, self.total - self.own, len(kinds))) for index, kind in enumerate(kinds)}
        slots = [(kind, grade) for kind, count in counts.items() for grade in self._grades(kind, grades, count)]
        step = {"none": 0, "some": 2, "all": 1}[self.missing_tiles]
        numbers = [index for index, (kind, _) in enumerate(slots) if kind == "babbage"]
        for index in numbers[step - 1 :: step] if step else ():
            slots[index] = ("missing", slots[index][1])
        return Counter(slots)

    def _grades(self, kind: str, grades: list[int], count: int) -> list[int]:
        return [max(self.player_grades)] * count if kind == "table" and self.player_grades else _rising(grades, count)


def _rising(grades: list[int], count: int) -> list[int]:
    """So many grades, spread evenly from the lowest to the highest. Any left over go to the lower ones."""
    if 1 < count < len(grades):
        return [grades[index * (len(grades) - 1) // (count - 1)] for index in range(count)]
    return sorted(grades[index % len(grades)] for index in range(count))
