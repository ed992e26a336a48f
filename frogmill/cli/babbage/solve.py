from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from frogmill import babbage
from frogmill.cli.babbage.options import ROUND_HELP, Fields, ListCommand, chosen_rounds, round_options, weights_option
from frogmill.cli.common.options import json_option, time_limit_option
from frogmill.cli.common.output import Exit, emit, report_each, say, stop_on_interrupt
from solver.babbage.notation.missing_tile import Question
from solver.babbage.rules.numbers import MAX_LISTED, parse_number
from solver.babbage.search.solution import MissingTileSolution
from solver.errors import BudgetError, FrogmillError, InputError
from solver.limits import Budget, Deadline

_QUICK_CARDS = 10
_Answer = babbage.Solution | MissingTileSolution
_HELP = f"""Find the best chain of each round.

The best chain completes the most cards, then has the most bonus, then takes the fewest lines. For a missing-tile
puzzle, each choice is tried in the blank.

{ROUND_HELP}

\b
Example:
  frogmill babbage solve --patrons 60,13,88 --subroutine 26 --column "C: +-17 */4 =22 copy"
"""


class _Found(NamedTuple):
    source: str | None
    solution: _Answer
    graded: "babbage.Puzzle | None"


@click.command("solve", cls=ListCommand, help=_HELP)
@click.argument("sources", metavar="[ROUND]...", nargs=-1)
@round_options()
@weights_option
@click.option("--count", is_flag=True, help="Count the best chains.")
@click.option("--top", type=click.IntRange(1, MAX_LISTED), default=1, metavar="N", help="List the N best chains.")
@click.option("--each-once", is_flag=True, help="Use no tile twice.")
@click.option("--use", multiple=True, metavar="TILES", help="Use these places, columns or faces: C2, D or swap.")
@click.option("--avoid", multiple=True, metavar="TILES", help="Use none of these.")
@click.option("--order", multiple=True, metavar="CARDS", help="Complete these cards in order: 13,subroutine,60.")
@click.option("--end", metavar="N", help="End on this number.")
@click.option("--grade", is_flag=True, help="Grade the round, even under --json or with over ten cards.")
@time_limit_option
@json_option
def command(
    sources: tuple[str, ...],
    fields: Fields,
    each_once: bool,
    use: tuple[str, ...],
    avoid: tuple[str, ...],
    order: tuple[str, ...],
    end: str | None,
    grade: bool,
    time_limit: float,
    as_json: bool,
    **asked: Any,
) -> None:
    last = None if end is None else parse_number("end", end)
    conditions = babbage.Conditions(
        each_once=each_once, use=",".join(use), avoid=",".join(avoid), order=",".join(order), end=last
    )

    asked["conditions"] = conditions

    def answer(source: str | None, question: Question, deadline: Deadline) -> _Found | FrogmillError:
        try:
            solution = _solved(question, asked, deadline.part().budget)
        except InputError as error:
            return error.at(source)
        except BudgetError as error:
            return error
        wanted = grade or (not as_json and _is_quick_to_grade(solution))
        return _Found(source, solution, _graded(solution, deadline.part().budget) if wanted else None)

    def answers() -> Iterator[_Found | FrogmillError]:
        for source, question in chosen_rounds(sources, fields):
            if isinstance(question, InputError):
                yield question.at(source)
                continue
            with stop_on_interrupt() as stop:
                found = answer(source, question, Deadline(Budget(time_limit, stop=stop)))
            yield found
            if stop.is_set():
                raise KeyboardInterrupt

    if as_json:
        report_each(answers(), lambda found: _write_record(found, grade), as_json)

    from frogmill.cli.babbage.views.solution import answer_view
    from frogmill.cli.common.console import Pages

    pages = Pages()

    def show(found: _Found) -> Exit:
        pages.show(answer_view(found.solution, found.source if len(sources) > 1 else None, found.graded))
        return _exit_code(found.solution)

    report_each(answers(), show, as_json)


def _solved(question: Question, asked: dict[str, Any], budget: Budget) -> _Answer:
    if isinstance(question, babbage.Round):
        return babbage.solve(question, budget=budget, **asked)
    if asked != {"weights": None, "count": False, "top": 1, "conditions": babbage.Conditions()}:
        raise InputError("a missing-tile puzzle takes no conditions, --weights, --count or --top")
    return babbage.solve_missing(question, budget=budget)


def _is_quick_to_grade(solution: _Answer) -> bool:
    """Grading searches several times over, and says nothing about conditions or weights."""
    if isinstance(solution, MissingTileSolution):
        return len(solution.puzzle.round.cards) <= _QUICK_CARDS
    plain = solution.weights is None and solution.conditions == babbage.Conditions()
    return plain and solution.complete and len(solution.round.cards) <= _QUICK_CARDS


def _graded(solution: _Answer, budget: Budget) -> "babbage.Puzzle | None":
    try:
        if isinstance(solution, MissingTileSolution):
            return babbage.grade_round(solution.puzzle, budget=budget) if len(solution.working) == 1 else None
        return babbage.grade_round(solution.round, budget=budget) if solution.round.cards else None
    except BudgetError:
        say("The search stopped before the round was graded. Try a longer --time-limit.")
        return None


def _write_record(found: _Found, grade: bool) -> Exit:
    graded = found.graded
    extra = {"grade": graded and graded.grade, "difficulty": graded and graded.difficulty} if grade else {}
    emit(found.solution.to_json() | extra)
    return _exit_code(found.solution)


def _exit_code(solution: _Answer) -> Exit:
    cut_short = isinstance(solution, babbage.Solution) and not solution.complete
    return Exit.LIMIT if cut_short else Exit.of(solution.status)
