"""A question about a written sheet, in the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.babbage.views.sheet import grid_table, numbers_text, plain_table, sheet
from frogmill.cli.common.console import words
from solver.babbage.coaching import wording
from solver.babbage.notation.sheet_question import BACK, FILL
from solver.babbage.search.sheets import SheetAnswer
from solver.messages import Message


def _number(number: int | None) -> str:
    return "?" if number is None else f"{number:02}"


def question_view(answer: SheetAnswer, with_answer: bool, title: str | None = None) -> RenderableType:
    question, round = answer.question, answer.question.round
    parts: list[RenderableType] = [words(name, "bold") for name in [round.name or title] if name]
    parts += [Text(question.id, "dim", overflow="fold"), Message(f"sheet.ask.{question.task}")]
    if wording.shows_cards(question):
        subroutine = f" (the subroutine is {round.subroutine:02})" if round.subroutine is not None else ""
        numbers = numbers_text(sorted(card.number for card in round.cards))
        parts.append(f"{Message('sheet.makes', n=len(round.cards))}: {numbers}{subroutine}")
    parts += [*wording.rules(question), *[grid_table(round.grid)] * (question.task == FILL)]
    table = plain_table("Line", "Move", "Result")
    table.add_row("0", "start", _number(question.start), style="dim")
    for number, line in enumerate(question.lines, 1):
        table.add_row(str(number), "Σ " * line.sigma + (line.move.label if line.move else "?"), _number(line.result))
    parts += ["", table, ""]
    if with_answer:
        if answer.wrong:
            parts.append(Text(wording.mending(answer.wrong), "bold green"))
        elif question.task == BACK:
            parts.append(Text(Message("sheet.started", start=_number(round.start)), "bold green"))
        parts += [Message("sheet.only"), "", sheet(round, answer.chain)]
    return Group(*parts)
