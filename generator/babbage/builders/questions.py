"""Building questions: write out the answer to a graded round, then spoil or blank some of it. The solver decides."""

from generator.babbage.builders.filler import build_round
from generator.babbage.builders.sketch import is_pleasant
from generator.babbage.builders.stock import Arithmetic
from generator.babbage.grades import Grade
from generator.babbage.grading import Puzzle, asking
from generator.babbage.skills import Skill, sums_of
from generator.chance import Chance
from solver.babbage.coaching.slips import slips
from solver.babbage.notation.sheet_question import BACK, DEBUG, FILL, PREDICT, SheetLine, SheetQuestion
from solver.babbage.rules.referee import result_of
from solver.babbage.search.sheets import fillings, solve_sheet

_ROUNDS = 6  # tried for one place of the wrong line
_LIKELIER = dict.fromkeys(("lost_carry", "lost_borrow", "smaller_from_larger", "only_once"), 4)


class _Asker:
    """Each of its methods gives the lines of a sheet, or None if this round's answer does not lend itself."""

    def __init__(self, puzzle: Puzzle, grade: Grade, skill: Skill | None, place: float, chance: Chance) -> None:
        self._round, self._chain = puzzle.round, puzzle.answer
        self._grade, self._skill, self._chance = grade, skill, chance
        self._lines = [SheetLine(line.tile, line.move, line.result, line.sigma) for line in self._chain.lines]
        self._numbers = [self._chain.start, *(line.result for line in self._chain.lines)]
        self._place = int(place * len(self._lines))

    def _practises(self, numbers: list[int], places: list[int]) -> bool:
        lines = self._chain.lines
        sums = (each for at in places for each in sums_of(numbers[at], lines[at].move, lines[at].sigma))
        return self._skill is None or self._skill.used_by(sums)

    def _is_sure(self, task: str, lines: list[SheetLine]) -> bool:
        return len(fillings(SheetQuestion(self._round, task, tuple(lines)))) == 1

    def _carried_on(self, wrong: int) -> list[int] | None:
        """Every number on the sheet, if nothing after the slip looks amiss."""
        numbers = [*self._numbers[: self._place + 1], wrong]
        for line in self._chain.lines[self._place + 1 :]:
            result = result_of(self._round, numbers[-1], line.move, line.sigma)
            if result is None or not is_pleasant(numbers[-1], line.move, result, self._grade.planning):
                return None
            numbers.append(result)
        fresh = len(set(numbers)) == len(numbers)
        return numbers if fresh and self._practises(numbers, list(range(len(self._lines)))) else None

    def predict(self) -> list[SheetLine]:
        return [line._replace(result=None) for line in self._lines]

    def debug(self) -> list[SheetLine] | None:
        """Only a result that just one slip gives is planted, so that the key can name it.

        The wrong line practises the skill, unless its sign would then give it away.
        """
        if self._skill and not self._skill.times and not self._practises(self._numbers, [self._place]):
            return None
        line = self._chain.lines[self._place]
        weights = {
            tuple(numbers): _LIKELIER.get(names[0], 1)
            for wrong, names in slips(self._numbers[self._place], line.move, line.sigma).items()
            if len(names) == 1 and 0 < wrong <= self._round.largest and (numbers := self._carried_on(wrong))
        }
        if not weights:
            return None
        results = self._chance.weighted(weights)[1:]
        return [line._replace(result=result) for line, result in zip(self._lines, results, strict=True)]

    def _blanked(self, lines: list[SheetLine], count: int, **blanks: None) -> list[SheetLine] | None:
        """The sheet with so many lines blanked in these parts, each of which leaves it with one answer."""
        for place in self._chance.shuffled(range(len(lines))):
            fewer = [line._replace(**blanks) if at == place else line for at, line in enumerate(lines)]  # type: ignore[arg-type]
            if count and self._is_sure(FILL, fewer):
                lines, count = fewer, count - 1
        return None if count else lines

    def fill(self) -> list[SheetLine] | None:
        moves, results = self._grade.blanks
        lines = self._blanked(self._lines, moves, tile=None, move=None)
        if not lines or not self._practises(self._numbers, [at for at, line in enumerate(lines) if not line.move]):
            return None
        return self._blanked(lines, results, result=None)

    def back(self) -> list[SheetLine] | None:
        lines = [*self.predict()[:-1], self._lines[-1]]
        return lines if self._is_sure(BACK, lines) else None


_ASK = {PREDICT: _Asker.predict, DEBUG: _Asker.debug, FILL: _Asker.fill, BACK: _Asker.back}


def build_question(task: str, grade: Grade, arithmetic: Arithmetic, chance: Chance) -> Puzzle | None:
    """One attempt. The place of a wrong line is drawn before the round, so that the easiest places do not take over."""
    place = chance.fraction()
    for _ in range(_ROUNDS):
        if not (puzzle := build_round(grade, arithmetic, chance)):
            break
        if grade.ability and task in (PREDICT, DEBUG) and not any(line.sigma for line in puzzle.answer.lines):
            continue  # these show no cards, so `near` would not be seen
        if lines := _ASK[task](_Asker(puzzle, grade, arithmetic.skill, place, chance)):
            return asking(puzzle, solve_sheet(SheetQuestion(puzzle.round, task, tuple(lines))))
    return None
