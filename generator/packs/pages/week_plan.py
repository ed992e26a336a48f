"""What one week's lesson plan says."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence

from generator.kinds.base import Kind, Puzzles, grouped
from generator.packs.pages.weeks import Week
from generator.packs.pages.writer import Writer, batches, owner
from generator.printing.style import Data
from generator.tiers import CORE
from solver.messages import Message, catalogue, joined, listed
from solver.tasks import WRITE

MINUTES = {"warm_up": 10, "sheet": 20, "pairs": 10, "closing": 5}
_MOST_WORDS, _MOST_SLIPS = 7, 4
_MOST_IN_A_LESSON = 6  # puzzles
_MOST_TRIED = 4  # of a week's puzzles, for the warm-up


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


class WeekPlan:
    """One week's page. Its examples come from one booklet: the core tier's, or else the first."""

    def __init__(self, writer: Writer, week: Week) -> None:
        self.writer, self.week, self.say = writer, week, writer.say
        self.puzzles = week.booklets.get(CORE) or next(iter(week.booklets.values()))
        self.game = week.topic.game if week.topic else self.puzzles[0].game
        self.code = f"plan.{self.game}.{week.topic.grade if week.topic else 'review'}"
        own = [puzzle for puzzle in self.puzzles if puzzle.game == self.game]
        self.paired = max(
            own, key=lambda each: (each.topic == week.topic, each.task == WRITE, bool(each.look_back()), each.number)
        )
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
        warm_up, puzzle = min(made, key=lambda pair: (pair[0].cost, pair[1].task != WRITE))
        return shown | {
            "steps": [*shown["steps"], *map(self._said, warm_up.steps)],
            "picture": warm_up.picture,
            "caption": self._sentences(self.say("plan.source", puzzle=_numbers([puzzle])), self._said(warm_up.gives)),
            "ready": self._said(warm_up.ready),
        }

    def sheet(self) -> Data:
        """What the children do, and what there is for those who are stuck or have finished."""
        tasks: dict[str, list[Kind]] = {}
        for puzzle in self.alone:
            task = "missing" if "missing" in puzzle.terms() else puzzle.task
            tasks.setdefault(f"plan.tasks.{puzzle.section}.{task}", []).append(puzzle)
        last = self.alone[-1]
        more = self._of_each(last, lambda puzzle: puzzle.more())
        return {
            "tasks": [(self._said(_numbers(alike)).capitalize(), self.say(code)) for code, alike in tasks.items()],
            "text": self._sentences(
                self.say("plan.keep", puzzle=_numbers([self.paired])) if self.paired not in self.alone else None,
                self.say("plan.many") if len(self.puzzles) > _MOST_IN_A_LESSON else None,
                self.say(f"plan.stuck.{self.game}"),
                self.say(f"plan.more.{'numbers' if more else self.game}", puzzle=_numbers([last])),
            ),
            "more": more,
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

    def _alike(self, puzzle: Kind) -> list[Kind]:
        """Those in its place in each tier. Of class sets, only the one that the examples come from."""
        place = self.puzzles.index(puzzle)
        owners = (own for own in self.week.booklets.values() if own is self.puzzles or own[0].tier)
        return [own[place] for own in owners if place < len(own)]

    def _of_each(self, puzzle: Kind, words: Callable[[Kind], Message | None]) -> list[Data]:
        said = ((each, words(each)) for each in self._alike(puzzle))
        return [owner(each) | {"text": self._said(text)} for each, text in said if text]

    def pairs(self) -> Data:
        section = self.paired.section
        return {
            "title": self.say(f"plan.pairs.{section}", puzzle=_numbers([self.paired])),
            "text": self._sentences(
                self.say("plan.same_sheet") if self.paired.booklet else None,
                self.say(f"plan.roles.{section}"),
                self.say(f"{self.code}.pairs"),
            ),
            "answers": self._of_each(self.paired, lambda each: joined((r.answer for r in each.summary()), "clauses")),
        }

    def look_back(self) -> Data | None:
        """The most telling question that can be asked of the pairs' puzzle in every tier."""
        found = [puzzle.look_back() for puzzle in self._alike(self.paired)]
        if not (name := next((name for name in found[0] if all(name in each for each in found)), None)):
            return None
        answers = self._of_each(self.paired, lambda puzzle: puzzle.look_back()[name])
        return {"question": self.say(f"plan.ask.{name}", puzzle=_numbers([self.paired])), "answers": answers}

    def page(self, met: Counter[str]) -> Data:
        """`met` counts the words and plans of earlier weeks."""
        say, largest = self.say, max(puzzle.largest() for puzzle in self.puzzles)
        closings = _pairs(self.writer, f"{self.code}.closing")
        met[self.code] += 1
        return {
            "title": say("plan.week", n=self.week.number, topic=self.week.title()),
            "subtitle": self.subtitle(),
            "section": self.paired.section,
            "aim": say(f"{self.code}.aim"),
            "rules": self._sentences(
                *(say(f"plan.rules.{game}", largest=largest) for game in grouped(self.puzzles, "game"))
            ),
            "words": self.words(met),
            "minutes": {part: say("plan.minutes", n=minutes) for part, minutes in MINUTES.items()},
            "warm_up": self.warm_up(),
            "sheet": self.sheet(),
            "watch": say(f"{self.code}.watch"),
            "source": {"tier": self.paired.tier, "name": "".join(self.writer.label(self.puzzles))},
            "slips": self.slips(),
            "pairs": self.pairs(),
            "look_back": self.look_back(),
            "closing": closings[(met[self.code] - 1) % len(closings)],
        }
