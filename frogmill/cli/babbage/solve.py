import threading
from collections.abc import Iterator
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.options import json_option, time_limit_option
from frogmill.cli.reporting import Exit, emit, report_each, stop_on_interrupt
from frogmill.cli.round_options import ROUND_HELP, Fields, ListCommand, chosen_rounds, round_options, weights_option
from solver.babbage.missing import Question
from solver.babbage.numbers import MAX_LISTED, parse_number
from solver.budget import Budget
from solver.errors import InputError

_QUICK_CARDS = 10
_Answer = babbage.Solution | babbage.MissingTileSolution
_HELP = f"""Find the best chain of each round.

The best chain completes the most cards, then has the most bonus, then takes the fewest lines. For a missing-tile
puzzle, each choice is tried in the blank.

{ROUND_HELP}

\b
Example:
  frogmill babbage solve --patrons 60,13,88 --subroutine 26 --column "C: +-17 */4 =22 copy"
"""


@click.command("solve", cls=ListCommand, help=_HELP)
@click.argument("sources", metavar="[ROUND]...", nargs=-1)
@round_options()
@weights_option
@click.option("--count", is_flag=True, help="Count the best chains.")
@click.option("--top", type=click.IntRange(1, MAX_LISTED), default=1, metavar="N", help="List the N best chains.")
@click.option("--each-once", is_flag=True, help="Use no tile twice.")
@click.option("--use", multiple=True, metavar="TILES", help="Use these places, columns or faces: C2, D or swap.")
@click.option("--avoid", multiple=True, metavar="TILES", help="Use none of these.")
@click.option("--order", default="", metavar="CARDS", help="Complete these cards, in this order: 13,subroutine,60.")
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
    order: str,
    end: str | None,
    grade: bool,
    time_limit: float,
    as_json: bool,
    **asked: Any,
) -> None:
    last = None if end is None else parse_number("end", end)
    conditions = babbage.Conditions(
        each_once=each_once, use=",".join(use), avoid=",".join(avoid), order=order, end=last
    )

    def answer(question: Question, stop: threading.Event) -> _Answer | InputError:
        if isinstance(question, babbage.Round):
            budget = Budget(time_limit, stop=stop)
            return next(babbage.solve_many([question], conditions=conditions, budget=budget, **asked))
        if conditions != babbage.Conditions() or asked != {"weights": None, "count": False, "top": 1}:
            return InputError("a missing-tile puzzle takes no conditions, --weights, --count or --top")
        return babbage.solve_missing(question)

    def answers() -> Iterator[tuple[str | None, _Answer] | InputError]:
        for source, question in chosen_rounds(sources, fields):
            with stop_on_interrupt() as stop:
                found = question if isinstance(question, InputError) else answer(question, stop)
            yield found.at(source) if isinstance(found, InputError) else (source, found)
            if stop.is_set():
                raise KeyboardInterrupt

    if as_json:
        report_each(answers(), lambda found: _write_record(found[1], grade), as_json)

    from frogmill.cli.views.console import Pages
    from frogmill.cli.views.number_puzzle import answer_view

    pages = Pages()

    def show(found: tuple[str | None, _Answer]) -> Exit:
        source, solution = found
        graded = _graded(solution) if grade or _is_quick_to_grade(solution) else None
        pages.show(answer_view(solution, source if len(sources) > 1 else None, graded))
        return _exit_code(solution)

    report_each(answers(), show, as_json)


def _is_quick_to_grade(solution: _Answer) -> bool:
    """Grading searches several times over, and says nothing about conditions or weights."""
    if isinstance(solution, babbage.MissingTileSolution):
        return len(solution.puzzle.round.cards) <= _QUICK_CARDS
    plain = solution.weights is None and solution.conditions == babbage.Conditions()
    return plain and len(solution.round.cards) <= _QUICK_CARDS


def _graded(solution: _Answer) -> babbage.Puzzle | None:
    if isinstance(solution, babbage.MissingTileSolution):
        return babbage.grade_round(solution.puzzle) if len(solution.working) == 1 else None
    return babbage.grade_round(solution.round) if solution.round.cards else None


def _write_record(solution: _Answer, grade: bool) -> Exit:
    graded = _graded(solution) if grade else None
    extra = {"grade": graded and graded.grade, "difficulty": graded and graded.difficulty} if grade else {}
    emit(solution.to_json() | extra)
    return _exit_code(solution)


def _exit_code(solution: _Answer) -> Exit:
    cut_short = isinstance(solution, babbage.Solution) and not solution.complete
    return Exit.LIMIT if cut_short else Exit.of(solution.status)
