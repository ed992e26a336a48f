"""The teacher's pages of a course: an overview, and a lesson plan for each week."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from generator.kinds.base import Puzzles, grouped
from generator.packs.pages.week_plan import MINUTES, WeekPlan
from generator.packs.pages.weeks import Week, weeks_of
from generator.packs.pages.writer import Writer, batches, owner
from generator.printing.style import Data
from solver.messages import joined

_WEEKS_PER_OVERVIEW, _MOST_COLUMNS = 52, 3


def _each(owners: Mapping[str, Puzzles], texts: Iterable[str]) -> list[Data]:
    """Something said of each booklet, under its name."""
    return [owner(puzzles[0]) | {"text": text} for puzzles, text in zip(owners.values(), texts, strict=True)]


class Plans:
    """Their pages are set aside at once, and written last, since they give the numbers of later pages.

    `pupil` holds the booklets, and may be the `writer` itself.
    """

    def __init__(self, writer: Writer, pupil: Writer, everything: Puzzles) -> None:
        self.writer, self.pupil, self.weeks = writer, pupil, weeks_of(everything)
        self.where = "here" if writer is pupil else "apart"
        writer.start_sheet(everything)
        add, title = writer.document.add, writer.say("plan.title")
        self.overviews = [(add("overview", (title,)), batch) for batch in batches(self.weeks, _WEEKS_PER_OVERVIEW)]
        self.pages = [add("plan", (title, writer.say("paper.course.week", n=week.number))) for week in self.weeks]

    def _on_pages(self, part: str, week: int | None = None) -> str | None:
        """A sentence that sends the teacher to that part, if it is printed."""
        pages = self.writer.pages(part, week)
        return self.writer.say(f"plan.find.{part}", n=1 + ("–" in pages), pages=pages) if pages else None

    def _overview(self, weeks: Sequence[Week]) -> Data:
        writer, say, owners = self.writer, self.writer.say, self.weeks[0].booklets
        shown = dict(list(owners.items())[: len(owners) if len(owners) <= _MOST_COLUMNS else 1])
        first, *_ = shown.values()

        def part(title: str, *texts: str | list[Data] | None) -> Data:
            return {"title": say(f"plan.overview.{title}"), "texts": list(filter(None, texts))}

        opening = _each(owners, map(self.pupil.pages, owners))
        one_set = say("plan.overview.first_set", booklet="".join(writer.label(first))) if shown != owners else None
        parts = [
            part("before", say(f"plan.overview.opening.{self.where}"), opening, self._on_pages("strips")),
            part("lesson", say("plan.overview.routine", n=sum(MINUTES.values())), one_set),
            part("marking", say("plan.overview.how_to_mark")),
            part("last", say("plan.overview.certificate")),
        ]
        if first[0].tier:
            names = _each(owners, (say(f"plan.overview.forms.{name}") for name in owners))
            parts.insert(2, part("tiers", say("plan.overview.symbols"), names, say("plan.overview.handing")))
        rows = [
            [
                str(week.number),
                week.title().said_in(writer.style.lang),
                *(self.pupil.pages(name, week.number) for name in shown),
            ]
            for week in weeks
        ]
        return {"rows": rows, "booklets": _each(shown, [""] * len(shown)), "parts": parts}

    def _printing(self, week: Week) -> Data:
        """What to print and prepare, and where the week's hints and answers are."""
        say, sections = self.writer.say, grouped(itertools.chain(*week.booklets.values()), "section")
        ready = [self._on_pages("strips") or say("plan.counter")] * ("turtles" in sections)
        key = filter(None, (self._on_pages(part, week.number) for part in ("hints", "answers")))
        return {
            "print": say(f"plan.print.{self.where}"),
            "pages": _each(week.booklets, (self.pupil.pages(name, week.number) for name in week.booklets)),
            "ready": ready + [say("plan.table")] * ("table" in sections),
            "key": joined(key, "sentences").said_in(self.writer.style.lang),
        }

    def write(self) -> None:
        for page, weeks in self.overviews:
            page |= self._overview(weeks)
        met = Counter[str]()
        for page, week in zip(self.pages, self.weeks, strict=True):
            page |= WeekPlan(self.writer, week).page(met) | self._printing(week)
