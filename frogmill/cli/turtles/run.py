from typing import TYPE_CHECKING

import click

from frogmill import turtles
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, interruptible, say, show
from frogmill.cli.common.printed import mark_answer, printed_puzzle
from frogmill.cli.turtles.options import BOARD_HELP, budget_options, rule_options, rules_for, turtle_option
from frogmill.cli.turtles.searching import prepare_search
from solver.errors import InputError
from solver.limits import Budget
from solver.messages import Message, listed
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.table.layouts import boards_alone, is_shared, one_turtle

if TYPE_CHECKING:
    from generator.kinds.base import Kind

_HELP = f"""Try a program step by step, and find the first card that goes wrong.

{BOARD_HELP}

MAIN and FUNCTION are letters (F forward, L left, R right, Z laser, X frog) or those words or arrows in quotes.
MAIN may hold both, as an answer key prints them: "XXX (X = ZFFR)".
For a pack's question it is the child's answer, such as B or "C4 up", which is marked as in `frogmill mark`.

\b
Example:
  frogmill turtles run rulebook XZXXF "forward left forward right"
  frogmill turtles run pack.json:3 FFRFF
"""


def _board_of(found: turtles.Board | turtles.Layout, turtle: turtles.Turtle | None) -> turtles.Board:
    if isinstance(found, turtles.Board) or (turtle is None and not is_shared(found)):
        return one_turtle(found)
    boards = boards_alone(found)
    if turtle is None or turtle not in boards:
        raise InputError(Message("command.whose_program", turtles=listed(each.label for each in boards)))
    return boards[turtle]


def _wins_at_table(
    layout: turtles.Layout, turtle: turtles.Turtle, program: turtles.Program, rules: turtles.Rules
) -> bool:
    return turtle in turtles.TableGame.start(layout, mode="frog", rules=rules, first=turtle).play(program).home


def _is_traced(puzzle: "Kind", main: str, function: str, turtle: turtles.Turtle | None) -> bool:
    """Whether a pack's puzzle asks for any program that wins, and this is a whole one. Any other answer is marked."""
    try:
        program = turtles.read_program(main, function)
    except InputError:
        return False
    is_whole = program.main and (program.function or "X" not in program.main)
    return bool(is_whole and not puzzle.question_id and (turtle or not hasattr(puzzle, "seats")))


@click.command("run", help=_HELP)
@click.argument("source", metavar="BOARD")
@click.argument("main")
@click.argument("function", default="", required=False)
@turtle_option("--turtle", "Whose program it is, on a board of several turtles. It runs as if alone.")
@rule_options
@click.option("--no-compare", is_flag=True, help="Do not search for the shortest program to compare with.")
@budget_options
@json_option
def command(
    source: str,
    main: str,
    function: str,
    turtle: turtles.Turtle | None,
    rules: turtles.Rules,
    no_compare: bool,
    budget: Budget,
    as_json: bool,
) -> None:
    rules, frog = rules_for(source, rules)
    if (puzzle := printed_puzzle(source)) and rules == BOOKLET and not _is_traced(puzzle, main, function, turtle):
        mark_answer(puzzle, source, f"{main}; {function}".removesuffix("; "), as_json)
    found, program = turtles.load_board(source), turtles.read_program(main, function)
    board = _board_of(found, turtle)
    if program.function and not frog:
        say("The booklet gives this puzzle no function row, so its par is for a program without the frog.")
    prepare_search()
    with interruptible(budget) as budget:
        trial = turtles.run(
            board, program, rules, compare=not no_compare, frog=frog or bool(program.function), budget=budget
        )
        show(trial, as_json, "turtles.views.trial:trial_view")
    if trial.won and turtle and is_shared(found) and not _wins_at_table(found, turtle, program, rules):
        say("At the table this program has to wait: another turtle or jewel is in its way.")
    if is_shared(found) and trial.mistake and trial.mistake.kind is turtles.MistakeKind.IMPOSSIBLE:
        say("That is as if alone. At the table, another turtle may be able to help.")
    if not trial.won:
        raise click.exceptions.Exit(Exit.IMPOSSIBLE)
    raise click.exceptions.Exit(Exit.of(trial.solution.status) if trial.solution else Exit.PROVED)
