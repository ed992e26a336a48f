"""The teacher's pages of a course: an overview, a lesson plan for each week, and a certificate."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.kinds.base import Kind, Puzzles, grouped
from generator.packs.manifest import booklets
from generator.packs.pages.strips import strips
from generator.packs.pages.weeks import Week, weeks_of
from generator.packs.pages.writer import Writer, batches
from generator.printing.style import Data, width_of
from generator.tiers import TIERS
from solver.messages import Message, catalogue, joined, listed
from solver.tasks import WRITE

MINUTES = {"warm_up": 10, "sheet": 20, "pairs": 10, "closing": 5}
_MOST_WORDS, _MOST_SLIPS = 7, 4
_MOST_IN_A_LESSON = 6  # puzzles
_MOST_TRIED = 4  # of a week's puzzles, for the warm-up
_WEEKS_PER_OVERVIEW, _MOST_COLUMNS = 52, 3


class _Printed(NamedTuple):
    """Whether the children's pages are `here` or `apart`, and whether there are paper turtles to cut out."""

    where: str
    strips: bool


def _pairs(writer: Writer, code: str) -> list[Sequence[str]]:
    """A list of pairs in the catalogue, such as words with their meanings."""
    phrases = catalogue(writer.style.lang, "plan")
    return batches([phrase for name, phrase in phrases.items() if name.startswith(f"{code}.")], 2)


def _numbers(puzzles: Puzzles) -> Message:
    """Such as `puzzles 3 and 4`, or `puzzles 5–9`."""
    runs = itertools.groupby(enumerate(puzzle.number for puzzle in puzzles), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    names = (name for span in spans for name in ([f"{span[0]}–{span[-1]}"] if len(span) > 2 else span))
    return Message("plan.puzzles", n=len(puzzles), numbers=listed(names))


def _span(pages: range) -> str:
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def _each(owners: Mapping[str, Puzzles], texts: Iterable[str]) -> list[Data]:
    """Something said of each booklet, under its name."""
    return [
        {"tier": puzzles[0].tier, "name": "" if puzzles[0].tier else name, "text": text}
        for (name, puzzles), text in zip(owners.items(), texts, strict=True)
    ]


def _topic(writer: Writer, week: Week) -> str:
    subject = week.subject()
    if week.topic:
        return writer.say(f"skill.{week.topic.game}.{week.topic.grade}")
    return writer.say(f"plan.review.{subject['game']}" if subject["grades"] else "plan.own")


class _Plan:
    """One week's page. Its examples come from one booklet: the core tier's, or else the first."""

    def __init__(self, writer: Writer, week: Week) -> None:
        self.writer, self.week, self.say = writer, week, writer.say
        self.puzzles = week.booklets.get("core") or next(iter(week.booklets.values()))
        self.game = week.topic.game if week.topic else self.puzzles[0].game
        self.code = f"plan.{self.game}.{week.topic.grade if week.topic else 'review'}"
        own = [puzzle for puzzle in self.puzzles if puzzle.game == self.game]
        self.paired = max(own, key=lambda puzzle: (puzzle.topic == week.topic, puzzle.task == WRITE, puzzle.number))
        self.alone = [puzzle for puzzle in self.puzzles if puzzle is not self.paired] or [self.paired]

    def _sentences(self, *parts: str | None) -> str:
        return self.paired.joined(filter(None, parts), "sentences")

    def _said(self, message: Message) -> str:
        return message.said_in(self.writer.style.lang)

    def subtitle(self) -> str:
        grades = self.week.subject()["grades"]
        levels = [self.say("plan.levels", n=len(grades), levels=joined(grades))] if grades else []
        length = self.say("plan.length", n=sum(MINUTES.values()))
        return "  ·  ".join([self.say(f"paper.sections.{self.paired.section}"), *levels, length])

    def words(self, met: Counter[str]) -> list[Sequence[str]]:
        """The topic's own, then those for the ideas in any booklet's puzzles, the least familiar first."""
        everyone = [puzzle for puzzles in self.week.booklets.values() for puzzle in puzzles]
        ideas = {idea for puzzle in everyone for idea in puzzle.terms() + ["par"] * puzzle.has_par()}
        glossary = [code.split(".")[2] for code in catalogue(self.writer.style.lang, "plan") if ".glossary." in code]
        known = sorted(ideas.intersection(glossary), key=lambda idea: (met[idea], -glossary.index(idea)))
        own = _pairs(self.writer, f"{self.code}.words")
        shown = known[: _MOST_WORDS - len(own)]
        met.update(shown)
        return own + [word for idea in shown for word in _pairs(self.writer, f"plan.glossary.{idea}")]

    def warm_up(self) -> Data:
        """From a puzzle of the week's topic, or of the highest level reviewed. The pairs' puzzle is the last resort."""

        def rank(puzzle: Kind) -> tuple[bool, bool, bool, int]:
            return (
                puzzle.game == self.game,
                puzzle.topic == self.week.topic,
                puzzle is not self.paired,
                puzzle.grade or 0,
            )

        best = max(map(rank, self.puzzles))
        tried = [puzzle for puzzle in self.puzzles if rank(puzzle) == best][:_MOST_TRIED]
        made = [(warm_up, puzzle) for puzzle in tried if (warm_up := puzzle.warm_up())]
        shown = {"title": self.say(f"plan.warm_up.{self.game}"), "steps": [self.say(f"{self.code}.show")]}
        if not made:
            together = self.say("plan.warm_up.together", puzzle=_numbers(tried[:1]))
            return shown | {"steps": [*shown["steps"], together], "picture": None, "ready": None}
        warm_up, puzzle = min(made, key=lambda pair: pair[0].cost)
        return shown | {
            "steps": [*shown["steps"], *map(self._said, warm_up.steps)],
            "picture": warm_up.picture,
            "caption": self._sentences(self.say("plan.source", puzzle=_numbers([puzzle])), self._said(warm_up.gives)),
            "ready": self._said(warm_up.ready),
        }

    def sheet(self) -> Data:
        """What the children do, and what help and stretch there is."""
        tasks: dict[str, list[Kind]] = {}
        for puzzle in self.alone:
            tasks.setdefault(f"plan.tasks.{puzzle.section}.{puzzle.task}", []).append(puzzle)
        labels = {name: "".join(self.writer.label(puzzles)) for name, puzzles in self.week.booklets.items()}
        return {
            "tasks": [(self._said(_numbers(alike)).capitalize(), self.say(code)) for code, alike in tasks.items()],
            "text": self._sentences(
                self.say("plan.keep", puzzle=_numbers([self.paired])) if self.paired not in self.alone else None,
                self.say("plan.many") if len(self.puzzles) > _MOST_IN_A_LESSON else None,
                self.say("plan.tiers", **labels) if labels.keys() == set(TIERS) else None,
                self.say(f"plan.stuck.{self.game}"),
            ),
        }

    def slips(self) -> list[Data]:
        """One for each of a few puzzles, with as many different tasks and slips as can be."""
        by_turns = itertools.chain(*itertools.zip_longest(*grouped(self.puzzles, "task").values()))
        found: dict[int, Data] = {}
        named = Counter[str]()
        for puzzle in filter(None, by_turns):
            if len(found) < _MOST_SLIPS and (pitfalls := list(puzzle.pitfalls())):
                name, words, sketch = min(pitfalls, key=lambda pitfall: named[pitfall.name])
                named[name] += 1
                label = self.say("paper.sections.puzzle", n=puzzle.number)
                found[puzzle.number] = {"label": label, "words": self._said(words), "sketch": sketch}
        return [found[number] for number in sorted(found)]

    def pairs(self) -> Data:
        """With the answer for each tier, or for the one set that the examples come from."""
        section, place = self.paired.section, self.puzzles.index(self.paired)
        owners = {name: own for name, own in self.week.booklets.items() if own is self.puzzles or own[0].tier}
        owners = {name: own for name, own in owners.items() if place < len(own)}
        answers = (
            self.paired.joined((row.answer for row in own[place].summary()), "clauses") for own in owners.values()
        )
        return {
            "title": self.say(f"plan.pairs.{section}", puzzle=_numbers([self.paired])),
            "text": self._sentences(
                self.say("plan.same_sheet") if self.paired.booklet else None,
                self.say(f"plan.roles.{section}"),
                self.say(f"{self.code}.pairs"),
            ),
            "answers": _each(owners, answers),
        }

    def page(self, met: Counter[str], printed: _Printed) -> Data:
        """`met` counts the words and plans of earlier weeks."""
        say, sections, warm_up = self.say, grouped(self.puzzles, "section"), self.warm_up()
        largest = max(puzzle.largest() for puzzle in self.puzzles)
        closings = _pairs(self.writer, f"{self.code}.closing")
        met[self.code] += 1
        ready = [
            say("plan.strips" if printed.strips else "plan.counter") if "turtles" in sections else None,
            say("plan.table") if "table" in sections else None,
            warm_up["ready"],
        ]
        return {
            "title": say("plan.week", n=self.week.number, topic=_topic(self.writer, self.week)),
            "subtitle": self.subtitle(),
            "section": self.paired.section,
            "aim": say(f"{self.code}.aim"),
            "rules": self._sentences(
                *(say(f"plan.rules.{game}", largest=largest) for game in grouped(self.puzzles, "game"))
            ),
            "words": self.words(met),
            "print": say(f"plan.print.{printed.where}"),
            "pages": _each(self.week.booklets, map(_span, self.week.pages.values())),
            "ready": list(filter(None, ready)),
            "minutes": {part: say("plan.minutes", n=minutes) for part, minutes in MINUTES.items()},
            "warm_up": warm_up,
            "sheet": self.sheet(),
            "watch": say(f"{self.code}.watch"),
            "source": {"tier": self.paired.tier, "name": "".join(self.writer.label(self.puzzles))},
            "slips": self.slips(),
            "pairs": self.pairs(),
            "closing": closings[(met[self.code] - 1) % len(closings)],
        }


def _overview(writer: Writer, pupil: Writer, weeks: Sequence[Week], printed: _Printed) -> None:
    say, owners = writer.say, weeks[0].booklets
    shown = dict(list(owners.items())[: len(owners) if len(owners) <= _MOST_COLUMNS else 1])
    first, *_ = shown.values()
    starts = (pupil.document.bookmarks.get(pupil.label(own, for_child=True), 1) for own in owners.values())
    opening = (range(start, pages[0]) for start, pages in zip(starts, weeks[0].pages.values(), strict=True))

    def part(title: str, *texts: str | list[Data] | None) -> Data:
        return {"title": say(f"plan.overview.{title}"), "texts": list(filter(None, texts))}

    parts = [
        part(
            "before",
            say(f"plan.overview.opening.{printed.where}"),
            _each(owners, map(_span, opening)),
            say("plan.strips") if printed.strips else None,
        ),
        part(
            "lesson",
            say("plan.overview.routine", n=sum(MINUTES.values())),
            say("plan.overview.first_set", booklet="".join(writer.label(first))) if shown != owners else None,
        ),
        part("marking", say("plan.overview.how_to_mark")),
        part("last", say("plan.overview.certificate")),
    ]
    if first[0].tier:
        names = _each(owners, (say(f"paper.tiers.names.{name}") for name in owners))
        parts.insert(2, part("tiers", say("plan.overview.symbols"), names, say("plan.overview.handing")))
    for batch in batches(weeks, _WEEKS_PER_OVERVIEW):
        rows = [
            [str(week.number), _topic(writer, week), *(_span(week.pages[n]) if n in week.pages else "" for n in shown)]
            for week in batch
        ]
        heads = _each(shown, [""] * len(shown))
        writer.document.add("overview", (say("plan.title"),), rows=rows, booklets=heads, parts=parts)


def plans(writer: Writer, pupil: Writer, everything: Puzzles) -> None:
    """`pupil` holds the booklets, and may be the `writer` itself."""
    weeks, met = weeks_of(everything, pupil.weeks), Counter[str]()
    printed = _Printed("here" if writer is pupil else "apart", bool(strips(everything, writer.style)))
    writer.start_sheet(everything)
    _overview(writer, pupil, weeks, printed)
    for week in weeks:
        where = writer.say("plan.title"), writer.say("paper.course.week", n=week.number)
        writer.document.add("plan", where, **_Plan(writer, week).page(met, printed))


def certificate(writer: Writer, everything: Puzzles) -> None:
    """It names the topics that every booklet covers, and no tier."""
    covered = set.intersection(*({puzzle.topic for puzzle in own} for own in booklets(everything).values()))
    topics = sorted(filter(None, covered))
    games = [
        {"section": game, "skills": [writer.say(f"skill.{game}.{grade}") for of, grade in topics if of == game]}
        for game in grouped(everything, "game")
    ]
    title = writer.document.title
    writer.document.add(
        "certificate",
        (writer.say("plan.certificate.title"),),
        title=title,
        title_width=width_of(title),
        reason=writer.say("plan.certificate.for", n=len(grouped(everything, "week"))),
        topics=[game for game in games if game["skills"]],
    )
