"""What a pack needs from every kind of puzzle."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

import msgspec

from generator.kinds.teaching import Taught
from generator.printing.style import Data, PackStyle, one_line, shortened
from solver import ids
from solver.babbage.rules.numbers import LARGEST
from solver.errors import InputError
from solver.limits import NEVER, Deadline
from solver.marks import Mark, marked
from solver.messages import Message, joined, say
from solver.tasks import WRITE

Record = dict[str, Any]  # a puzzle as the manifest holds it
Grade = Annotated[int, msgspec.Meta(ge=1, le=6)] | None
Text = Annotated[str, msgspec.Meta(max_length=2000)]


class Stored(msgspec.Struct):
    """The fields of every record. Each kind has a struct for its own, and any others are kept and not read.

    A question keeps the `id` of its board or round, and its `question_id` holds the whole of it.
    """

    game: Literal["turtles", "babbage"]
    id: Text
    grade: Grade
    task: Text = WRITE
    question_id: Text | None = None
    set: Annotated[str, msgspec.Meta(pattern=r"\A[A-Z]\Z")] | None = None
    tier: Literal["support", "core", "stretch"] | None = None
    week: Annotated[int, msgspec.Meta(ge=1, le=999)] | None = None


@dataclass(frozen=True, kw_only=True)
class Options:
    """Those options of a pack that choose among the kinds, or shape their puzzles."""

    tasks: tuple[str, ...] | None = None  # None for all
    players: int = 1
    player_grades: tuple[int, ...] | None = None
    size: int | None = None
    jewels: int = 1
    gentle: bool = False  # set for the puzzle that opens a level
    tier: str | None = None  # set for each booklet of a pack in tiers
    missing_tiles: str = "none"
    add_only: bool = False
    largest: int = LARGEST
    exact_division: bool = False
    practise: str | None = None


class Topic(NamedTuple):
    """What a week of a course is about."""

    game: str
    grade: int


class Hints(NamedTuple):
    """The template's `hint-picture` draws a `picture` under the stronger hint. A `sketch` is the nudge as SVG."""

    nudge: str
    stronger: str
    picture: Data | None = None
    sketch: str | None = None


class Row(NamedTuple):
    """A line of the marking sheet."""

    grade: int | None
    answer: str
    par: str = ""


class Kind(Taught, ABC):
    """A class is a kind of puzzle, and an instance is one puzzle whose answer the referee has replayed.

    Generated and adopted puzzles are loaded from their records too, so whatever is written can be read back.
    Only the abstract methods are needed. `Taught` has those for lessons and lesson plans.
    """

    letter: ClassVar[str]  # that its IDs begin with, or several. A record's kind is known by this and its task
    task: ClassVar[str] = WRITE  # what the child does
    levels: ClassVar[Sequence[int]] = range(1, 7)  # at which it can be generated
    resembles: ClassVar[str]  # the letters of the puzzles that a new one must not repeat
    game: ClassVar[str]
    section: ClassVar[str]  # of the booklet
    template: ClassVar[str]  # in printing/templates/kinds. Kinds that share one share a lesson and answer pages
    adopts: ClassVar[tuple[type, ...]] = ()  # the types of a user's own puzzles that are of this kind
    spares: ClassVar = 3  # a level is picked from this many more puzzles than it needs
    hints_per_page: ClassVar = 14
    answer_shape: ClassVar = (2, 3)  # columns and rows

    name = ""  # that the user gave it
    number = 0  # in its booklet
    side = 0  # the longer one of its board, in cells, if a paper turtle can walk on it

    def __init__(self, record: Record, style: PackStyle | None = None) -> None:
        self.record, self.style = record, style or PackStyle()
        stored = msgspec.convert(record, Stored)
        self.id, self.grade, self.set, self.week = stored.id, stored.grade, stored.set, stored.week
        self.question_id, self.tier = stored.question_id, stored.tier
        if self.set and self.tier:
            raise InputError(Message("pack.request.tiers_sets"))
        self.load(record)

    @classmethod
    def of(cls, fields: Record, style: PackStyle | None = None) -> Self:
        return cls({"game": cls.game, **fields}, style)

    @classmethod
    def asking(cls, task: str, **fields: object) -> type[Self]:
        """A kind of its own for one of the tasks that this class can ask."""
        return type(task.title(), (cls,), {"task": task, **fields})

    @property
    def booklet(self) -> str:
        """The name of the one that holds it, if the pack has several: a set's letter, or a tier."""
        return self.set or self.tier or ""

    @property
    def topic(self) -> Topic | None:
        return Topic(self.game, self.grade) if self.grade else None

    def grades(self) -> list[int]:
        """Every level that it shows."""
        return [self.grade] if self.grade else []

    # Choosing

    @classmethod
    def takes(cls, options: Options, place: int) -> bool:
        """Whether it would fill this place, counting from 0, among its game's puzzles.

        Of the kinds that ask for writing, the last such one does. Those with other tasks take turns.
        """
        return True

    @classmethod
    def least(cls, grade: int, options: Options) -> dict[str, int]:
        """The lowest value of each option that leaves room for a puzzle of this grade."""
        return {}

    @classmethod
    def novelty(cls, grade: int) -> Hashable:
        """What a child meets in such a puzzle, if the kind heeds `Options.gentle`. The first with each is gentle."""
        return None

    @classmethod
    @abstractmethod
    def generate(cls, options: Options, grade: int, count: int, **run: Any) -> list[Self]:
        """Easiest first. `run` is for the generator: `seed`, `exclude`, `jobs`, `on_progress` and `stop`."""

    @classmethod
    def adopt(cls, puzzle: Any, deadline: Deadline) -> "Kind":
        """A user's own puzzle, solved and graded. Raises `ImpossibleError`, with the reason, if it has no answer."""
        raise NotImplementedError

    @abstractmethod
    def size(self) -> tuple[int, ...]:
        """The size of a generated puzzle's answer, which is equal across class sets."""

    def difficulty(self) -> float:
        """The score of a generated puzzle, which is close across class sets."""
        return float(self.record["difficulty"])

    def traits(self) -> set[Hashable]:
        """Features of its look and its idea. Neighbours in a pack are picked to share few."""
        return set()

    # Checking

    @abstractmethod
    def load(self, record: Record) -> None:
        """Read the kind's own fields, confirm the ID, and replay the answer. Par is only claimed so far."""

    def confirm_id(self, true_id: str, true_question_id: str | None = None) -> None:
        for given, true in ((self.id, true_id), (self.question_id or self.id, true_question_id or true_id)):
            if ids.read(given) != ids.read(true) or self.record["game"] != self.game:
                raise InputError(Message("pack.record.other_id", id=given))
        self.id, self.question_id = true_id, true_question_id

    @abstractmethod
    def prove(self, deadline: Deadline) -> bool:
        """Search afresh, since anyone can edit a manifest. False if the answer is only the best known.

        A wrong par is refused. A wrong grade is put right, so that old manifests still print if a band is moved.
        """

    # Marking

    def mark(self, text: str, deadline: Deadline = NEVER) -> Mark:
        """The mark for one answer as a teacher types it, by the booklet's rules. Par is proved, not taken on trust."""
        return marked(text, lambda answer: self.judge(answer, deadline))

    def judge(self, text: str, deadline: Deadline) -> Mark:
        """The same for tidied text that is not blank. Raises `InputError` if it cannot be read."""
        raise InputError(Message("mark.type.tick"))

    def what_to_type(self) -> Message:
        return Message("mark.type.tick")

    # Printing

    @abstractmethod
    def question(self) -> Data:
        """For the template's `puzzle`, which also gets the `head`."""

    @abstractmethod
    def key(self) -> Data:
        """For the template's `answer`, which also gets the `head`."""

    @abstractmethod
    def hints(self) -> Hints: ...

    @abstractmethod
    def summary(self) -> list[Row]: ...

    def most_per_page(self) -> int:
        """How many puzzles of this size fit on a page and leave room to write."""
        return 4

    def pieces(self) -> Counter[str]:
        """The sprites that it takes to play out the answer on the printed board. A `blank` covers what has gone."""
        return Counter()

    def has_par(self) -> bool:
        """Whether the puzzle shows a par, and so has a star to earn."""
        return self.style.par

    def head(self) -> Data:
        level = {"level": self.grade, "level_label": self.level_label(self.grade)}
        place = {"template": self.template, "section": self.section, "number": self.number}
        return {"id": self.question_id or self.id, "caption": self.caption() or self.skill(), **level, **place}

    def caption(self) -> str:
        return shortened(one_line(self.name), 60)

    def skill(self) -> str:
        return self.say(f"skill.{self.game}.{self.grade}") if self.grade else ""

    def level_label(self, grade: int | None) -> str:
        return self.say("level.number", n=grade) if grade else self.say("level.ungraded")

    def say(self, code: str, **params: object) -> str:
        return say(self.style.lang, code, **params)

    def joined(self, parts: Iterable[str], between: str = "comma") -> str:
        return joined(parts, between).said_in(self.style.lang)


Puzzles = Sequence[Kind]


def grouped(puzzles: Iterable[Kind], field: str) -> dict[Any, list[Kind]]:
    """The puzzles that share each value of a field, such as the week or the section."""
    groups: dict[Any, list[Kind]] = {}
    for puzzle in puzzles:
        groups.setdefault(getattr(puzzle, field), []).append(puzzle)
    return groups
