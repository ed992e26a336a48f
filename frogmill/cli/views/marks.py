"""The report of `frogmill mark`, in the language of the marks."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from frogmill.cli.common.console import make_console, words
from generator.packs.marking.labels import booklet_label
from generator.packs.marking.marks import MarkedAnswer, MarkedPupil, Marks
from generator.printing.style import one_line, shortened, width_of
from solver.marks import Verdict
from solver.messages import say

_SIGNS = {
    Verdict.PAR: ("*", "bold green"),
    Verdict.RIGHT: ("+", "green"),
    Verdict.WRONG: ("x", "red"),
    Verdict.BLANK: (".", "dim"),
    Verdict.UNREAD: ("?", "bold yellow"),
}
_NAME_WIDTH, _TEXT_WIDTH = 18, 40
_FEW_SLIPS, _HARDEST = 30, 5
_HARDLY_ANY = 8  # one answer in so many is right by luck, on another pack's puzzles


def _table(*justify: Any, header: Sequence[str] = ()) -> Table:
    table = Table(box=None, show_header=bool(header), header_style="dim", pad_edge=False, padding=(0, 1, 0, 0))
    for side, title in zip(justify, header or [""] * len(justify), strict=True):
        table.add_column(words(title), justify=side, overflow="fold")
    return table


class _Report:
    def __init__(self, marks: Marks) -> None:
        self.marks, self.say = marks, functools.partial(say, marks.lang)

    def name(self, pupil: MarkedPupil) -> str:
        """With its row, if the name does not tell the pupil from the others."""
        name, *names = (shortened(one_line(each.name[:200]), _NAME_WIDTH) for each in (pupil, *self.marks.pupils))
        return (
            name if name and names.count(name) == 1 else f"{name} ({self.say('mark.sheet.row', n=pupil.row)})".strip()
        )

    def grid(self) -> Iterator[RenderableType]:
        """A column for each puzzle that anyone answered, and then the totals, in as few tables as the width allows."""
        marks, totals = self.marks, (Verdict.PAR, Verdict.RIGHT, Verdict.WRONG)
        names = [
            f"{booklet_label(p.booklet or '').said_in(marks.lang)[:1]} {self.name(p)}".strip() for p in marks.pupils
        ]
        shown = {each.number for p in marks.pupils for each in p.answers if each.mark.verdict is not Verdict.BLANK}
        header = [*map(str, sorted(shown)), *(f" {_SIGNS[each][0]}" for each in totals)]
        rows: list[list[RenderableType]] = [
            [Text(*_SIGNS[each.mark.verdict]) for each in p.answers if each.number in shown] for p in marks.pupils
        ]
        for row, pupil in zip(rows, marks.pupils, strict=True):
            row += (str(pupil.tally.verdicts[each]) for each in totals)
        room = max(1, (make_console().width - max(map(width_of, names))) // (max(map(len, header)) + 1))
        across = math.ceil(len(header) / math.ceil(len(header) / room))
        for start in range(0, len(header), across):
            titles = header[start : start + across]
            table = _table("left", *["right"] * len(titles), header=["", *titles])
            for name, row in zip(names, rows, strict=True):
                table.add_row(words(name), *row[start : start + across])
            yield from (table, "")
        counts = marks.tally.verdicts
        legend = (f"{sign} {self.say(f'mark.verdict.{each}')} {counts[each]}" for each, (sign, _) in _SIGNS.items())
        yield "   ".join(legend)

    def said(self, answer: MarkedAnswer) -> Text:
        why = answer.mark.why.said_in(self.marks.lang) if answer.mark.why else ""
        return Text.assemble(words(f"[{shortened(one_line(answer.text[:200]), _TEXT_WIDTH)}] ", "cyan"), words(why))

    def having(self, verdict: Verdict) -> Iterator[tuple[MarkedPupil, list[MarkedAnswer]]]:
        for pupil in self.marks.pupils:
            if answers := [answer for answer in pupil.answers if answer.mark.verdict is verdict]:
                yield pupil, answers

    def slips(self, every: bool) -> Iterator[RenderableType]:
        table, wrong = _table("left", "left", "left"), self.marks.tally.wrong
        every = every or wrong <= _FEW_SLIPS
        for pupil, answers in self.having(Verdict.WRONG):
            for answer in answers if every else answers[:1]:
                name = self.name(pupil) if answer is answers[0] else ""
                table.add_row(words(name), self.say("mark.sheet.puzzle", n=answer.number), self.said(answer))
        yield from _section(self.say("mark.report.slips" if every else "mark.report.first_slips", n=wrong), table)

    def unread(self) -> Iterator[RenderableType]:
        """A fault in a whole row is said once."""
        table = _table("left", "left", "left")
        for pupil, answers in self.having(Verdict.UNREAD):
            if pupil.fault:
                row = self.say("mark.sheet.row", n=pupil.row)
                table.add_row(words(self.name(pupil)), row, words(pupil.fault.said_in(self.marks.lang)))
            for answer in [] if pupil.fault else answers:
                cell = f"{self.marks.columns.get(answer.number, '')}{pupil.row}"
                place = self.say("mark.report.cell", n=answer.number, cell=cell)
                table.add_row(words(self.name(pupil)), place, self.said(answer))
        yield from _section(self.say("mark.report.unread"), table)

    def guessed(self) -> Iterator[RenderableType]:
        """A guess is said once, with each answer that needed it."""
        table, places = _table("left"), defaultdict(list)
        for pupil in self.marks.pupils:
            for answer in pupil.answers:
                if guess := answer.mark.guess:
                    places[guess].append(f"{self.name(pupil)} {self.say('mark.sheet.puzzle', n=answer.number)}")
        for guess, where in places.items():
            table.add_row(words(f"{guess.said_in(self.marks.lang)} {' · '.join(where)}"))
        yield from _section(self.say("mark.report.guessed"), table)

    def hard(self) -> Iterator[RenderableType]:
        hard = self.marks.hard
        puzzles, topics, slips = (_table("right", "left") for _ in range(3))

        def share(each: dict[str, Any]) -> str:
            return self.say("mark.report.share", wrong=each["wrong"], tried=each["tried"])

        for each in hard["puzzles"][:_HARDEST]:
            name = self.say("mark.sheet.puzzle", n=each["number"])
            about = " · ".join(filter(None, (f"{name} {each['booklet_label']}".strip(), each["topic"], each["slip"])))
            puzzles.add_row(share(each), about)
        for each in hard["topics"][:_HARDEST]:
            level = self.say("level.number", n=each["grade"]) if each["grade"] else ""
            tiers = "  ".join(f"{tier['booklet_label'][:1]} {share(tier)}" for tier in each["tiers"])
            topics.add_row(share(each), " · ".join(filter(None, (each["topic"], level, tiers))))
        for each in hard["slips"][:_HARDEST]:
            slips.add_row(str(each["count"]), each["slip"])
        for name, table in {"puzzles": puzzles, "topics": topics, "slips": slips}.items():
            yield from _section(self.say(f"mark.report.hard_{name}"), table)
        if not (tally := self.marks.tally).wrong:
            yield from ("", self.say("mark.report.none_wrong" if tally.tried else "mark.report.none_tried"))
        elif tally.tried >= _HARDLY_ANY * max(1, tally.tried - tally.wrong):
            yield from ("", Text(self.say("mark.report.mismatch"), "bold yellow"))


def _section(title: str, table: Table) -> list[RenderableType]:
    return ["", Text(title, "bold"), Padding(table, (0, 0, 0, 2), expand=False)] if table.row_count else []


def report(marks: Marks, every_slip: bool) -> RenderableType:
    view = _Report(marks)
    return Group(*view.grid(), *view.slips(every_slip), *view.unread(), *view.guessed(), *view.hard())
