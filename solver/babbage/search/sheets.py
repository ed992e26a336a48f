"""The one answer to a question about a sheet, proved by trying everything that its blanks could hold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from solver.babbage.coaching.slips import slips
from solver.babbage.notation.sheet_question import DEBUG, SheetLine, SheetQuestion
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import claims, has_near, replay, result_of
from solver.babbage.rules.round import Round
from solver.errors import InputError
from solver.messages import Message


class WrongLine(NamedTuple):
    """`line` counts from 1. `slip` names what gives the `written` result, if any known slip does."""

    line: int
    written: int
    result: int
    slip: str | None


@dataclass(frozen=True)
class SheetAnswer:
    """`chain` is the sheet with its blanks filled in or, in `debug`, with its `wrong` line put right and carried on."""

    question: SheetQuestion
    chain: Chain
    wrong: WrongLine | None = None

    @property
    def lines(self) -> list[SheetLine]:
        """The sheet as the child should leave it. The lines after a wrong one stay as they are."""
        right = [SheetLine(line.tile, line.move, line.result, line.sigma) for line in self.chain.lines]
        return [*right[: self.wrong.line], *self.question.lines[self.wrong.line :]] if self.wrong else right

    def to_json(self) -> dict[str, Any]:
        """The fields that a question adds to the record of its round."""
        answer = {"start": self.chain.start, "chain": self.chain.to_json()["chain"]}
        return {
            "task": self.question.task,
            "question_id": self.question.id,
            "sheet": self.question.to_json(),
            "answer": answer | {"wrong": self.wrong and self.wrong._asdict()},
        }


def _fitting(round: Round, chain: Chain, shown: SheetLine) -> Iterator[Line]:
    """Every legal next line that agrees with what is shown of it."""
    every = ((slot, move) for slot, tile in round.grid.items() for move in tile.moves)
    for slot, move in [(shown.tile, shown.move)] if shown.tile and shown.move else every:
        result = result_of(round, chain.end, move, shown.sigma)
        if result is not None and shown.result in (None, result):
            cards = claims(round, result, chain.completed, has_near(round, chain))
            yield from (Line(slot, move, result, card, shown.sigma) for card in cards)


def _writing(chain: Chain) -> tuple[object, ...]:
    return chain.start, *((line.tile, line.move) for line in chain.lines)


def fillings(question: SheetQuestion) -> list[Chain]:
    """Different ways to write the sheet so that it completes every card: none, the only one, or at least two.

    Chains in one state have the same futures, so keeping two of each loses no proof that there is a second.
    """
    round = question.round
    starts = range(round.largest + 1) if question.start is None else [question.start]
    chains = [Chain(start) for start in starts]
    for done, shown in enumerate(question.lines, 1):
        states: dict[object, dict[object, Chain]] = {}
        fewest = len(round.cards) - (len(question.lines) - done)
        for chain in chains:
            for line in _fitting(round, chain, shown._replace(result=None) if question.task == DEBUG else shown):
                if (longer := chain.then(line)).cards >= fewest:
                    made = sorted((card.kind, card.number) for card in longer.completed)  # twins are as one
                    state = states.setdefault((longer.end, has_near(round, longer), *made), {})
                    if len(state) < 2:
                        state.setdefault(_writing(longer), longer)
        chains = [chain for state in states.values() for chain in state.values()]
    return list({_writing(chain): chain for chain in chains}.values())


def wrong_lines(round: Round, start: int, lines: Iterable[SheetLine]) -> list[WrongLine]:
    """Each line of a sheet without blanks whose result does not follow from the number written before it."""
    found, number = [], start
    for index, (_, move, written, sigma) in enumerate(lines, 1):
        assert move is not None and written is not None
        if result_of(round, number, move, sigma) != written:
            once = move.arithmetic(number)
            named = slips(number, move, sigma).get(written, [None])[0]
            found.append(WrongLine(index, written, move.arithmetic(once) if sigma else once, named))
        number = written
    return found


def solve_sheet(question: SheetQuestion) -> SheetAnswer:
    """Raises `InputError` unless there is exactly one answer."""
    round, chains = question.round, fillings(question)
    wrong = wrong_lines(round, round.start, question.lines) if question.task == DEBUG else [None]
    if len(chains) != 1 or len(wrong) != 1 or chains[0].start != round.start:
        raise InputError(Message("sheet.several" if len(chains) > 1 or len(wrong) > 1 else "sheet.none"))
    return SheetAnswer(question, replay(round, chains[0]), wrong[0])
