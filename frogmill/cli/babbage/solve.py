from collections.abc import Iterator
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.options import json_option, time_limit_option
from frogmill.cli.reporting import Exit, emit, report_each, stop_on_interrupt
from frogmill.cli.round_options import ROUND_HELP, Fields, ListCommand, chosen_rounds, round_options, weights_option
from solver.babbage.numbers import MAX_LISTED, parse_number
from solver.budget import Budget
from solver.errors import InputError

_HELP = f"""Find the best chain of each round.

The best chain completes the most cards, then has the most bonus, then takes the fewest lines.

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
    time_limit: float,
    as_json: bool,
    **asked: Any,
) -> None:
    last = None if end is None else parse_number("end", end)
    conditions = babbage.Conditions(
        each_once=each_once, use=",".join(use), avoid=",".join(avoid), order=order, end=last
    )

    def answers() -> Iterator[tuple[str | None, babbage.Solution] | InputError]:
        for source, round in chosen_rounds(sources, fields):
            with stop_on_interrupt() as stop:
                budget = Budget(time_limit, stop=stop)
                (answer,) = babbage.solve_many([round], conditions=conditions, budget=budget, **asked)
            yield answer.at(source) if isinstance(answer, InputError) else (source, answer)
            if stop.is_set():
                raise KeyboardInterrupt

    if as_json:
        report_each(answers(), lambda answer: _write_record(answer[1]), as_json)

    from frogmill.cli.views.best_chain import solution_view
    from frogmill.cli.views.console import Pages

    pages = Pages()

    def show(answer: tuple[str | None, babbage.Solution]) -> Exit:
        source, solution = answer
        pages.show(solution_view(solution, source if len(sources) > 1 else None))
        return _exit_code(solution)

    report_each(answers(), show, as_json)


def _write_record(solution: babbage.Solution) -> Exit:
    emit(solution.to_json())
    return _exit_code(solution)


def _exit_code(solution: babbage.Solution) -> Exit:
    return Exit.of(solution.status) if solution.complete else Exit.LIMIT
