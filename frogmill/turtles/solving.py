"""Solving, checking and trying out boards for one turtle at a time.

Wherever a board is wanted, its text or ID will do. None of these functions opens a file.
"""

from collections.abc import Callable, Iterable, Iterator

from solver.batches import job_count
from solver.errors import InputError
from solver.limits import DEFAULT_BUDGET, Budget, Deadline
from solver.messages import Message
from solver.turtles.coaching.diagnosis import Verdict, diagnose
from solver.turtles.coaching.hint import Hint, next_card
from solver.turtles.coaching.trial import Trial, mark
from solver.turtles.notation.cards import as_program
from solver.turtles.rules.board import Board, Layout
from solver.turtles.rules.program import Program
from solver.turtles.rules.settings import DEFAULT_RULES, Rules
from solver.turtles.search.report import Inquiry, Report, TableReport
from solver.turtles.table.check import TableCheck, check_layout
from solver.turtles.table.game import Mode
from solver.turtles.table.layouts import as_layout, one_turtle


def solve(
    board: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    function: str | None = None,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = 1,
    on_progress: Callable[[Report], object] | None = None,
) -> Report:
    """The shortest plain program, and the shortest with the frog allowed.

    With a `function`, the frog's program is that function with its shortest main row.
    `playable` also finds the best programs that never bump and fit one deck. `optima` counts the optimal programs and
    lists up to that many. These get the time that the first search leaves. `jobs` of None uses every core.
    `on_progress` gets each best answer so far, and the first search's result if others follow, from any thread.
    """
    inquiry = Inquiry(rules, frog, playable, optima, on_progress, function)
    return inquiry.of_board(one_turtle(board), Deadline(budget), job_count(jobs))


def solve_table(
    layout: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    function: str | None = None,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = 1,
    on_progress: Callable[[Report], object] | None = None,
) -> TableReport:
    """`solve` for each player, as if alone on the board. The players share the budget's time."""
    inquiry = Inquiry(rules, frog, playable, optima, on_progress, function)
    return inquiry.of_table(as_layout(layout), Deadline(budget), job_count(jobs))


def solve_many(
    boards: Iterable[Board | Layout | str | InputError],
    rules: Rules = DEFAULT_RULES,
    *,
    frog: bool = True,
    function: str | None = None,
    playable: bool = False,
    optima: int | None = None,
    budget: Budget = DEFAULT_BUDGET,
    jobs: int | None = None,
    on_progress: Callable[[Report], object] | None = None,
) -> Iterator[Report | TableReport | InputError]:
    """`solve` for each board, or `solve_table` if it has several turtles, spread over the cores and in input order.

    A bad board gives an error in its place. Each board has the whole budget. Once `budget.stop` is set no board
    is begun, and those under way give what they have. With `on_progress`, quick boards stay on one core.
    """
    if isinstance(boards, str):
        raise InputError(Message("command.one_text"))
    return Inquiry(rules, frog, playable, optima, on_progress, function).of_many(boards, budget, jobs)


def check(board: Board | Layout | str, *, budget: Budget = DEFAULT_BUDGET) -> Verdict:
    """Whether the board is solvable and, if not, why. With unlimited cards the answer is the same under all rules."""
    return diagnose(one_turtle(board), Deadline(budget))


def run(
    board: Board | Layout | str,
    program: Program | str,
    rules: Rules = DEFAULT_RULES,
    *,
    compare: bool = True,
    frog: bool = True,
    budget: Budget = DEFAULT_BUDGET,
) -> Trial:
    """Play a program, or the text of a main row, and find its first mistake.

    `compare` also solves the board, and with `frog` it does so with the frog too.
    """
    return mark(one_turtle(board), as_program(program), rules, Deadline(budget), compare=compare, frog=frog)


def hint(
    board: Board | Layout | str,
    program: Program | str | None = None,
    rules: Rules = DEFAULT_RULES,
    *,
    budget: Budget = DEFAULT_BUDGET,
) -> Hint:
    """The best next card after a part-written program, or the best first card. Hints never bump and assume no deck."""
    return next_card(one_turtle(board), as_program(program or ""), rules, Deadline(budget))


def is_compiled() -> bool:
    """Whether the search is compiled for this computer. If not, the first search waits for that."""
    from solver.turtles.search.kernels.toolchain import loader

    return loader.is_compiled()


def compile_search() -> None:
    """Compile the search, or load it from the cache, so that the first search starts at once."""
    from solver.turtles.search.kernels.toolchain import loader

    loader.load_kernels()


def check_table(
    layout: Board | Layout | str,
    rules: Rules = DEFAULT_RULES,
    *,
    mode: str = Mode.ONE_CARD,
    budget: Budget = DEFAULT_BUDGET,
) -> TableCheck:
    """Whether everyone can get home in a mode with unlimited cards, with a schedule or the reasons why not."""
    return check_layout(as_layout(layout), mode, rules, Deadline(budget))
