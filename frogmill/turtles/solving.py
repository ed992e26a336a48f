"""Solving, checking and trying out boards for one turtle at a time.

Wherever a board is wanted, its text or ID will do. None of these functions opens a file.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from frogmill.turtles.batch import in_order, job_count
from frogmill.turtles.loading import is_shared, one_turtle
from solver.allowance import Allowance
from solver.budget import DEFAULT_BUDGET, Budget
from solver.errors import InputError, LimitError
from solver.turtles.board import Board, Layout
from solver.turtles.diagnosis import Verdict, diagnose
from solver.turtles.hint import Hint, next_card
from solver.turtles.notation import read_board
from solver.turtles.notation.cards import as_program
from solver.turtles.program import Program
from solver.turtles.report import Report, report_on
from solver.turtles.rules import DEFAULT_RULES, Rules
from solver.turtles.table.alone import TableReport, boards_alone
from solver.turtles.table.standard import as_layout
from solver.turtles.trial import Trial, mark

MAX_OPTIMA = 100_000


def solve(
    board: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = 1,
    on_progress: Callable[[Report], object] | None = None,
) -> Report:
    """The shortest plain program, and the shortest with the frog allowed.

    `playable` also finds the best programs that never bump and fit one deck. `optima` counts the optimal programs and
    lists up to that many. These get the time that the first search leaves. `jobs` of None uses every core.
    `on_progress` gets each best answer so far, and the first search's result if others follow, from any thread.
    """
    if optima is not None and not 0 <= optima <= MAX_OPTIMA:
        raise LimitError(f"from 0 to {MAX_OPTIMA:,} optimal programs can be listed, not {optima}")
    return report_on(
        one_turtle(board),
        rules,
        frog=frog,
        playable=playable,
        optima=optima,
        budget=budget,
        jobs=job_count(jobs),
        on_progress=on_progress,
    )


def solve_table(
    layout: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = 1,
    on_progress: Callable[[Report], object] | None = None,
) -> TableReport:
    """`solve` for each player, as if alone on the board. The players share the budget's time."""
    table, allowance = as_layout(layout), Allowance(budget)
    each = partial(solve, frog=frog, playable=playable, optima=optima, jobs=jobs, on_progress=on_progress)
    reports = {
        turtle: each(board, rules, budget=allowance.left(1 / (len(table.players) - seat)))
        for seat, (turtle, board) in enumerate(boards_alone(table).items())
    }
    return TableReport(table, reports)


def solve_many(
    boards: Iterable[Board | Layout | str | InputError],
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = None,
    on_progress: Callable[[Report], object] | None = None,
) -> Iterator[Report | TableReport | InputError]:
    """`solve` for each board, or `solve_table` if it has several turtles, spread over the cores and in input order.

    A bad board gives an error in its place. Each board has the whole budget. Setting `budget.stop` ends the batch
    after the boards that are under way.
    """
    if isinstance(boards, str):
        raise InputError("this needs several boards, not one text; read_boards finds the boards in a text")

    def work(board: Board | Layout | str | InputError, budget: Budget, jobs: int) -> Report | TableReport | InputError:
        if isinstance(board, InputError):
            return board
        try:
            found = read_board(board) if isinstance(board, str) else board
            return (solve_table if is_shared(found) else solve)(
                found,
                rules,
                frog=frog,
                playable=playable,
                optima=optima,
                budget=budget,
                jobs=jobs,
                on_progress=on_progress,
            )
        except InputError as error:
            return error

    return in_order(work, boards, budget, job_count(jobs))


def check(board: Board | Layout | str, *, budget: Budget = DEFAULT_BUDGET) -> Verdict:
    """Whether the board is solvable and, if not, why. With unlimited cards the answer is the same under all rules."""
    return diagnose(one_turtle(board), budget)


def run(
    board: Board | Layout | str,
    program: Program | str,
    rules: Rules = DEFAULT_RULES,
    *,
    compare: bool = True,
    budget: Budget = DEFAULT_BUDGET,
) -> Trial:
    """Play a program, or the text of a main row, and find its first mistake. `compare` also solves the board."""
    return mark(one_turtle(board), as_program(program), rules, compare=compare, budget=budget)


def hint(
    board: Board | Layout | str,
    program: Program | str | None = None,
    rules: Rules = DEFAULT_RULES,
    *,
    budget: Budget = DEFAULT_BUDGET,
) -> Hint:
    """The best next card after a part-written program, or the best first card. Hints never bump and assume no deck."""
    return next_card(one_turtle(board), as_program(program or ""), rules, budget)


def is_compiled() -> bool:
    """Whether the search is compiled for this computer. If not, the first search waits for that."""
    from solver.turtles import search

    return search.is_compiled()


def compile_search() -> None:
    """Compile the search, or load it from the cache, so that the first search starts at once."""
    from solver.turtles import search

    search.compile_kernels()
