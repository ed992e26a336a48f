from itertools import chain
from typing import Any

import click

from frogmill import babbage
from frogmill.babbage.appraisal import Appraisal, appraise
from frogmill.babbage.solving import Inquiry
from frogmill.cli.babbage.options import ROUND_HELP, Fields, ListCommand, chosen_rounds, round_options, weights_option
from frogmill.cli.common.options import json_option, time_limit_option
from frogmill.cli.common.output import Exit, interruptible, report_each, say, show
from solver.babbage.notation.missing_tile import Question
from solver.babbage.rules.numbers import MAX_LISTED, parse_number
from solver.batches import in_order
from solver.errors import BudgetError, InputError
from solver.limits import Budget, Deadline

_Found = tuple[str | None, Appraisal]  # with the ROUND that it came from
_HELP = f"""Find the best chain of each round.

The best chain completes the most cards, then has the most bonus, then takes the fewest lines. For a missing-tile
puzzle, each choice is tried in the blank.

{ROUND_HELP}

\b
Example:
  frogmill babbage solve --patrons 60,13,88 --subroutine 26 --column "C: +-17 */4 =22 copy"
"""


def _inquiry(weights: str | None, count: bool, top: int, each_once: bool, end: str | None, **lists: str) -> Inquiry:
    last = None if end is None else parse_number("end", end)
    demands = {name: ",".join(given) for name, given in lists.items()}
    return Inquiry(weights, babbage.Conditions(each_once=each_once, end=last, **demands), top, count)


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
    sources: tuple[str, ...], fields: Fields, grade: bool, time_limit: float, as_json: bool, **asked: Any
) -> None:
    inquiry = _inquiry(**asked)

    def work(chosen: tuple[str | None, Question], deadline: Deadline, jobs: int) -> _Found | BudgetError:
        source, question = chosen
        try:
            return source, appraise(question, inquiry, deadline, grade=grade if grade or as_json else None)
        except InputError as error:
            raise error.at(source) from None
        except BudgetError as error:
            return error

    def report(found: _Found) -> Exit:
        source, appraisal = found
        if appraisal.out_of_time:
            say("The search stopped before the round was graded. Try a longer --time-limit.")
        show(appraisal, as_json, "babbage.views.solution:answer_view", source if len(sources) > 1 else None)
        cut_short = isinstance(appraisal.solution, babbage.Solution) and not appraisal.solution.complete
        return Exit.LIMIT if cut_short else Exit.of(appraisal.solution.status)

    rounds = chosen_rounds(sources, fields)
    first = next(rounds)  # while standard input is awaited, Ctrl-C ends the command at once
    with interruptible(Budget(time_limit)) as budget:
        report_each(in_order(work, chain([first], rounds), budget, 1), report, as_json)
