"""Any board as a puzzle, with its grade, par and answer."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from generator.tiers import CORE, STRETCH, SUPPORT, in_tier, tier_field
from generator.turtles.difficulty import Features, awkward_turns, cards_without_waste
from generator.turtles.grades import GRADES, ROWS, Grade
from generator.turtles.proof import Facts, at_any_table
from generator.turtles.wishes import runs_to_its_end
from solver.display import Shown
from solver.errors import BudgetError, ImpossibleError
from solver.limits import Deadline, Status
from solver.messages import Message
from solver.tasks import WRITE
from solver.turtles.notation.grid import board_record, board_text
from solver.turtles.notation.ids import board_id
from solver.turtles.questions.question import Question
from solver.turtles.questions.records import question_record
from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card
from solver.turtles.rules.settings import ANY_TABLE, BOOKLET, BOX_DECK, DEFAULT_RULES, Rules
from solver.turtles.search.solution import Answer

_PROGRAMS_COMPARED = 12


@dataclass(frozen=True, kw_only=True)
class Puzzle(Shown):
    """Par is the fewest cards under the booklet's rules. The answer never bumps, and makes par if it is `proved`.

    `frog` is None where par is for plain programs. Par holds at any table unless `caveats` says how a home-made board
    falls short of its grade's promise, or the grade is None because a limit came before the proof.
    """

    board: Board
    grade: int | None
    plain: Answer
    frog: Answer | None
    features: Features
    optima_complete: bool = True
    rules: Rules = DEFAULT_RULES
    caveats: tuple[str, ...] = ()
    question: Question | None = None  # without one, the task is to write the program
    tier: str | None = None  # the one that was asked for, or whose promise is kept where the core's is not

    @property
    def id(self) -> str:
        return board_id(self.board)

    @property
    def task(self) -> str:
        return self.question.task if self.question else WRITE

    @property
    def answer(self) -> Answer:
        return self.frog or self.plain

    @property
    def par(self) -> int:
        return self.answer.cards

    @property
    def saving(self) -> int:
        """The cards that the frog saves."""
        return self.plain.cards - self.par

    @property
    def optima(self) -> int:
        """How many programs make par, the answer included. Unless `optima_complete`, there may be more."""
        return self.features.optima

    @property
    def difficulty(self) -> float:
        return self.features.score

    def _gist(self) -> str:
        return f"grade {self.grade}, {self.task}, par {self.answer}, on {self.board._gist()}"

    def to_text(self) -> str:
        """The board as it is saved in a file, under a comment that gives no answer away."""
        grade = f"Grade {in_tier(self.grade, self.tier)}" if self.grade else "No grade"
        if self.question:  # only its ID holds the whole of it
            return f"// {grade}, {self.task}\n{self.question.id}\n"
        return f"// {grade}, par {self.par}\n{board_text(self.board)}"

    def to_json(self) -> dict[str, Any]:
        return board_record(self.board) | {
            "grade": self.grade,
            **tier_field(self.tier),
            "par": self.par,
            "rules": self.rules.to_json(),
            "status": (Status.OPTIMAL if self.answer.proved else Status.UNPROVED).value,
            "plain": self.plain.to_json(),
            "frog": self.frog.to_json() if self.frog else None,
            "optima": {"count": self.optima, "complete": self.optima_complete},
            "difficulty": self.difficulty,
            "features": asdict(self.features),
            "caveats": list(self.caveats),
            **(question_record(self.question) if self.question else {"task": WRITE}),
        }


class Placing(NamedTuple):
    """A board's grade, and how it falls short of that grade's promise."""

    grade: Grade
    caveats: tuple[str, ...]


def _grades_taught(facts: Facts, tier: str) -> list[Grade]:
    """From the top: a tier's frog grades whose idea the board needs, and the highest such plain grade.

    A board with tiles in the way that needs no grade's idea lies between the first grade and that of detours.
    """
    found: list[Grade] = []
    rows, plain = ROWS[tier], facts.best()
    for grade in reversed(rows.values()):
        if not grade.frog:
            if facts.teaches(grade):
                return [*found, grade]
        elif (
            plain
            and plain.cards >= facts.band(grade).start + grade.saving
            and facts.teaches(grade)
            and facts.saving() >= grade.saving
        ):
            found.append(grade)
    return [*found, rows[1], rows[3]]


def _placings(facts: Facts, tier: str) -> Iterator[Placing]:
    for grade in _grades_taught(facts, tier):
        unneeded = () if facts.teaches(grade) else (Message(f"caveat.not_grade_{grade.number}", cards=grade.detour),)
        yield Placing(grade, (*unneeded, *facts.caveats(grade)))


def place(facts: Facts) -> Placing:
    """The highest grade whose whole core promise a solvable board keeps.

    Failing that it is the nearest in par, unless another tier's promise is kept with that same par.
    """
    placings = []
    for placing in _placings(facts, CORE):
        if not placing.caveats:
            return placing
        placings.append(placing)

    def cards_off_band(placing: Placing) -> int:
        par, answer = facts.band(placing.grade), facts.playable(placing.grade.frog)
        return max(par.start - answer.cards, answer.cards - par[-1], 0) if answer else 1000

    nearest = min(placings, key=cards_off_band)
    others = (other for tier in (SUPPORT, STRETCH) for other in _placings(facts, tier))
    return next((other for other in others if not other.caveats and other.grade.frog == nearest.grade.frog), nearest)


def is_of_grade(facts: Facts, grade: Grade) -> bool:
    """Whether a board that keeps this promise is placed at this grade, and so opens by its ID with the same par.

    The support form of the last grade may be placed one lower, being as short as the core of that.
    """
    placed = place(facts).grade
    return placed.number == grade.number or (placed.frog and placed.number < grade.number)


def _measured(facts: Facts, grade: int | None, plain: Answer, frog: Answer | None, rules: Rules) -> Puzzle:
    board, answer = facts.board, frog or plain
    optima = facts.optima(rules, frog is not None)
    features = Features(
        cards=answer.cards,
        function_cards=len(answer.program.function),
        awkward_turns=awkward_turns(answer.run),
        traps=len(facts.traps(answer)),
        optima=max(optima.count, 1),
        leaves_shortest_route=cards_without_waste(answer.run) > plain.cards,
    )
    return Puzzle(
        board=board,
        grade=grade,
        plain=plain,
        frog=frog,
        features=features,
        optima_complete=optima.complete,
        rules=rules,
    )


def neatest(facts: Facts, answer: Answer) -> Answer:
    """Of the playable programs this short, one that runs to its end, wastes least and leans most on its function."""

    def untidiness(other: Answer) -> tuple[bool, int, int, str, str]:
        main, function = other.program.main, other.program.function
        return not runs_to_its_end(facts, other), len(other.run.steps), len(main.replace(Card.FROG, "")), main, function

    if (plain := facts.best()) and len(answer.run.steps) == plain.cards and runs_to_its_end(facts, answer):
        return answer  # it wastes nothing
    programs = facts.optima(ANY_TABLE, True, _PROGRAMS_COMPARED).programs
    rivals = (program for program in programs if program.cards == answer.cards and BOX_DECK.fits(program))
    return min([answer, *(at_any_table(facts.board, one) for one in rivals)], key=untidiness)


def puzzle_of(facts: Facts, placing: Placing, chosen: Answer | None = None) -> Puzzle:
    """The puzzle for a board that has been placed. An answer at par that is `chosen` takes the neatest one's place."""
    with_frog = placing.grade.frog
    answer, playable = facts.at_par(with_frog), facts.playable(with_frog)
    rules = DEFAULT_RULES if facts.par_holds_anywhere(with_frog) else BOOKLET
    if with_frog and playable and playable.cards == answer.cards:
        answer = replace(chosen or neatest(facts, playable), lower_bound=answer.lower_bound)
    plain, frog = (facts.best() or answer, answer) if with_frog else (answer, None)
    puzzle = _measured(facts, placing.grade.number, plain, frog, rules)
    return replace(puzzle, caveats=placing.caveats, tier=None if placing.grade.tier == CORE else placing.grade.tier)


def grade_of(board: Board, deadline: Deadline, claimed: Grade | None = None) -> int | None:
    """The grade alone, of a solvable board, or None if the budget cannot settle it. A true claim stands."""
    facts = Facts(board, deadline)
    try:
        placed = place(facts).grade.number
        if claimed and claimed.number != placed and is_of_grade(facts, claimed) and facts.proof(claimed):
            return claimed.number
        return placed
    except BudgetError:
        return None


def grade_board(board: Board, deadline: Deadline, grading_steps: int | None = None) -> Puzzle:
    """Any board as a puzzle. Raises `ImpossibleError` if it is unsolvable, and `BudgetError` if no program is found.

    Par comes first. `grading_steps` is a lower limit for each of the searches that follow, which settle the grade.
    """
    facts = Facts(board, deadline)
    found = facts.solution(BOOKLET, frog=True)
    if found.status is Status.UNSOLVABLE:
        raise ImpossibleError(Message("grading.unsolvable"))
    if found.plain is None or found.frog is None:
        raise BudgetError(Message("grading.no_program"))
    facts.deadline = deadline.part(steps=grading_steps)
    try:
        return puzzle_of(facts, place(facts))
    except BudgetError:
        worth_it = found.plain.cards - found.frog.cards >= GRADES[5].saving
        return _measured(facts, None, found.plain, found.frog if worth_it else None, BOOKLET)
