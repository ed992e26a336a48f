"""What a round or a question about a sheet says, on paper, in the terminal and on the page."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from solver.babbage.coaching.marking import move_label
from solver.babbage.notation.sheet_question import BACK, FILL, PREDICT, SheetLine, SheetQuestion
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import Ability, Round
from solver.babbage.rules.tiles import Move, Operation
from solver.babbage.search.sheets import SheetAnswer, WrongLine, wrong_lines
from solver.messages import Message, joined

_EXPLAINED = (Operation.SWAP, Operation.COPY_TENS, Operation.COPY_ONES)
_EXAMPLE = 12


def shows_cards(question: SheetQuestion) -> bool:
    """The first card that a wrong sheet misses would point at the wrong line, and in `predict` they are results."""
    return question.task in (FILL, BACK)


def round_rules(round: Round) -> list[Message]:
    """The limits and abilities that bear on writing a chain."""
    present = {
        "paper.numbers.largest": round.largest < LARGEST,
        "paper.numbers.exact_division": round.exact_division,
        "paper.numbers.near": Ability.NEAR in round.abilities,
        "paper.numbers.sigma": Ability.SIGMA in round.abilities,
    }
    return [Message(rule, n=round.largest) for rule, is_present in present.items() if is_present]


def rules(question: SheetQuestion) -> list[Message]:
    """What the child must know besides the task."""
    round, blank = question.round, shows_cards(question)
    moves = {line.move.operation for line in question.lines if line.move}
    present = {
        "paper.numbers.largest": blank and round.largest < LARGEST,
        "paper.numbers.exact_division": blank and round.exact_division,
        "sheet.remainder": not round.exact_division and Operation.DIVIDE in moves,
        "paper.numbers.near": blank and Ability.NEAR in round.abilities,
        "sheet.sigma": any(line.sigma for line in question.lines),
    }
    worded = (Move(operation) for operation in _EXPLAINED if operation in moves)
    return [
        *(Message(rule, n=round.largest) for rule, is_present in present.items() if is_present),
        *(Message("sheet.worded", move=move_label(m.label), before=_EXAMPLE, after=m.apply(_EXAMPLE)) for m in worded),
    ]


def _slip(wrong: WrongLine) -> Message:
    return Message(f"sheet.slip.{wrong.slip or 'unknown'}")


def mended(wrong: WrongLine) -> Message:
    return Message("sheet.mended", line=wrong.line, result=f"{wrong.result:02}", written=f"{wrong.written:02}")


def mending(wrong: WrongLine) -> Message:
    return joined([mended(wrong), _slip(wrong)], "sentences")


def hints(answer: SheetAnswer) -> tuple[Message, Message]:
    """A nudge and a stronger hint."""
    question, chain = answer.question, answer.chain
    numbers = [chain.start, *(line.result for line in chain.lines)]

    def about(code: str, index: int) -> Message:
        line = chain.lines[index]
        move = move_label(line.move.label)
        figures = {"before": f"{numbers[index]:02}", "after": f"{line.result:02}", "slot": line.tile}
        said = Message("sheet.twice", move=move) if line.sigma else move
        return Message(f"sheet.hint.{code}", line=index + 1, move=said, column=line.tile[0], **figures)

    if answer.wrong:
        return Message("sheet.hint.slip", slip=_slip(answer.wrong)), about("check", answer.wrong.line - 1)
    halfway = about("gives", max(len(chain.lines) // 2 - 1, 0))
    if question.task == PREDICT:
        return about("begin", 0), halfway
    if question.task == BACK:
        pairs = enumerate(itertools.pairwise(chain.lines))
        lost = [index for index, (line, after) in pairs if line.completes and after.move.operation is Operation.BECOME]
        if lost:  # there is no undoing the next line
            return about("card", lost[-1]), about("gives", lost[-1])
        return about("undo", len(chain.lines) - 1), halfway
    blanks = [index for index, line in enumerate(question.lines) if line.move is None]
    hardest = next((index for index in blanks if question.lines[index].result is None), blanks[0])
    return about("column", hardest), about("move", hardest)


class Verdict(NamedTuple):
    """`line` is the one to look at again, if any, counting from 1."""

    right: bool
    line: int | None
    said: Message


def judge(answer: SheetAnswer, start: int, lines: Sequence[SheetLine]) -> Verdict:
    """What to say of a child's whole sheet. It points at a mistake, and gives no number away."""
    question, wrong = answer.question, answer.wrong
    if (start, list(lines)) == (answer.chain.start, answer.lines):
        return Verdict(True, None, mending(wrong) if wrong else Message("sheet.only"))
    if wrong:
        changed = [at for at, (line, shown) in enumerate(zip(lines, question.lines, strict=True), 1) if line != shown]
        if sound := [at for at in changed if at != wrong.line]:
            return Verdict(False, sound[0], Message("sheet.verdict.was_right", line=sound[0]))
        if changed:
            return Verdict(False, wrong.line, Message("sheet.verdict.still_wrong"))
        return Verdict(False, None, Message("sheet.ask.debug"))
    if not (faults := wrong_lines(question.round, start, lines)):
        return Verdict(False, None, Message("sheet.verdict.misses_card"))
    fault = faults[-1 if question.task == BACK else 0]  # the first that the child came to
    code = "not_allowed" if fault.result == fault.written else "wrong_sum"
    said = Message(f"sheet.verdict.{code}", line=fault.line)
    is_slip = question.task == PREDICT and fault.slip  # only there did the child do this very sum
    return Verdict(False, fault.line, joined([said, _slip(fault)], "sentences") if is_slip else said)
