"""What `turtles solve` shows."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogmill.cli.common.console import make_console, words
from frogmill.cli.common.output import counted
from frogmill.cli.turtles.views.board import BoardView, box_note_views, goal, title_view
from frogmill.cli.turtles.views.cards import card_key, program_view, rules_view
from frogmill.cli.turtles.views.check import limit_words, turtle_name
from solver.limits import Status
from solver.messages import listed
from solver.turtles.notation.phrases import more_cards
from solver.turtles.rules.settings import BOX_DECK
from solver.turtles.search.report import Report, TableReport
from solver.turtles.search.solution import Answer, Optima, Solution

_Result = TypeVar("_Result")
_SEARCHING = "Searching. Ctrl-C gives the best so far."


def report_view(report: Report, notes: Sequence[RenderableType] = ()) -> Group:
    """The best playable programs first, then any shorter ones. `notes` go below the programs."""
    lead = report.playable if report.playable and report.playable.best else report
    route = lead.best.run.route if lead.best else []
    route_as = "route with the frog" if lead.plain and lead.plain.run.route != route else "route"
    board = BoardView(report.board, route=route, route_as=route_as)
    body = [*_programs(report, lead), Text()] if lead.best else [_no_program(report)]
    optima = [*_optima(report.optima), Text()] if report.optima and report.best else []
    footer = [*notes, *box_note_views(report.board), rules_view(report.rules), *([card_key()] if lead.best else [])]
    return Group(title_view(report.board), board, Text(), *body, *optima, *footer)


def counts(solution: Solution) -> str:
    """Such as `14 cards, or 9 with the frog`."""
    plain, frog = solution.plain, solution.frog
    if frog and solution.function:
        return f"{frog.cards} cards with the function {solution.function}, {len(frog.program.main)} in the main row"
    if plain is None:
        return f"{counted(frog.cards, 'card')} with the frog" if frog else "no program"
    if frog and frog.cards < plain.cards:
        return f"{counted(plain.cards, 'card')}, or {frog.cards} with the frog"
    return counted(plain.cards, "card") + (", and the frog saves none" if frog and frog.proved else "")


def statistics_view(solution: Solution) -> Text:
    work = solution.statistics
    return Text(
        f"Search: {solution.seconds:.4f} s, {work.steps:,} steps, {work.prefixes:,} function beginnings, "
        f"{work.functions:,} whole functions, {work.states:,} states, {work.peak_bytes / 2**20:.1f} MiB of tables.",
        "dim",
    )


def _no_program(report: Report) -> Text:
    if report.short_of_cards:
        deck = "one deck" if report.rules.deck == BOX_DECK else "this deck"
        deck += f" and the function {report.function}" * bool(report.function)
        advice = " Every program that wins needs more cards; --deck unlimited shows the shortest."
        return Text.assemble((f"Solvable, but not with {deck}.", "bold yellow"), advice)
    if report.status is Status.UNSOLVABLE:
        return Text.assemble(("Impossible.", "bold red"), f" The turtle cannot {goal(report.board)}.")
    return Text.assemble(("No program found yet.", "bold yellow"), f" {limit_words(report.limit)}")


def _programs(report: Report, lead: Solution) -> Iterator[RenderableType]:
    shorter = [answer for answer in _distinct(report) if _beats(answer, lead)]
    headline = f"{'Best playable: ' if shorter else ''}{counts(lead)}."
    yield Text.assemble((headline, "bold green"), f" {_proof(report, lead)}")
    yield from map(Text, _playability(report, lead, bool(shorter)))
    for answer in _distinct(lead):
        yield from answer_view("With the frog" if answer.program.function else "Plain", answer)
    shown = min(answer.cards for answer in _distinct(lead))
    gentle = report.bump_free.best if report.bump_free and report.best and report.best.bumps else None
    if gentle and (gentle.cards < shown or lead is report):
        yield from answer_view("Without bumping", gentle)
    for answer in shorter:
        yield from answer_view(f"{'Shorter' if answer.cards < shown else 'Plain'}, but not playable", answer)


def _distinct(solution: Solution) -> list[Answer]:
    """The plain answer, and the frog's if it saves cards."""
    plain, frog = solution.plain, solution.frog
    if solution.function:
        return [frog] if frog else []
    saves = frog and (plain is None or frog.cards < plain.cards)
    return [answer for answer in (plain, frog if saves else None) if answer]


def _beats(answer: Answer, lead: Solution) -> bool:
    rival = lead.best if answer.program.function else lead.plain
    return rival is None or answer.cards < rival.cards


def _proof(report: Report, lead: Solution) -> str:
    unproved = next((search for search in (report, lead) if not search.status.proved), None)
    if unproved is None:
        return f"Proved shortest{' for that function' * bool(report.function)}."
    what = "Not proved shortest" if unproved is report else "A shorter playable program may exist"
    bound = f": the best has at least {counted(unproved.best.lower_bound, 'card')}" if unproved.best else ""
    return f"{what}{bound}. {limit_words(unproved.limit)}"


def _playability(report: Report, lead: Solution, has_shorter: bool) -> Iterator[str]:
    """How the playable programs compare with the rest."""
    playable, deck = report.playable, "one deck" if report.rules.deck in (None, BOX_DECK) else "the deck"
    if has_shorter:
        yield f"A playable program fits {deck} and never bumps. Without those conditions it takes {counts(report)}."
    if playable and playable.status is Status.UNSOLVABLE:
        yield f"No program both fits {deck} and never bumps."
    elif playable and not playable.best:
        yield f"The search ended before it found a program that fits {deck} and never bumps."
    elif lead.plain is None and lead.status is Status.OPTIMAL and not lead.function:
        yield "The deck has too few cards for a plain program."


def answer_view(label: str, answer: Answer) -> Iterator[RenderableType]:
    bumps = {0: "never bumps", 1: "bumps once", 2: "bumps twice"}.get(answer.bumps, f"bumps {answer.bumps} times")
    missing = BOX_DECK.missing(answer.program)
    facts = [bumps, f"needs {more_cards(missing)} than one deck has" if missing else "fits one deck"]
    so_far = "" if answer.proved else " so far"
    yield Text()
    yield Text.assemble((f"{label}: {counted(answer.cards, 'card')}{so_far}.", "bold"), f" It {listed(facts)}.")
    yield program_view(answer.program)


def _optima(optima: Optima) -> Iterator[RenderableType]:
    if not optima.complete and not optima.count:
        yield Text("The optimal programs were not counted, because a limit came first.", "yellow")
        return
    total = counted(optima.count, "optimal program")
    heading = f"{total}" if optima.complete else f"At least {total}, found before a limit came"
    some = f" The first {len(optima.programs)}:" if 0 < len(optima.programs) < optima.count else ""
    yield Text.assemble((f"{heading}.", "bold"), f" LL and RR count as one.{some}")
    for program in optima.programs:
        yield Text(f"  {program.main}" + (f" with {program.function}" if program.function else ""))


def progress_view(solution: Solution) -> RenderableType:
    """What is known so far. A proved optimum is laid out at once, as the searches after it can take far longer."""
    name = f"{solution.board.name}: " if solution.board.name else ""
    if not (solution.best and solution.status.proved):
        return words(f"{name}So far {counts(solution)}. Ctrl-C stops here.")
    return Group(
        words(f"{name}{counts(solution)}. Proved shortest.", "bold"),
        *answer_view("Shortest", solution.best),
        words("Still looking for the best playable program, or counting. Ctrl-C shows what is known.", "dim"),
    )


class Spinner:
    """Progress on standard error, if that is a terminal, while a result is awaited."""

    def __init__(self) -> None:
        self._status = make_console(stderr=True).status(_SEARCHING)

    def show_best(self, best: Solution) -> None:
        self._status.update(progress_view(best))

    def awaiting(self, results: Iterator[_Result]) -> Iterator[_Result]:
        if not self._status.console.is_terminal:
            yield from results
            return
        while True:
            with self._status:
                result = next(results, None)
            if result is None:
                return
            self._status.update(_SEARCHING)
            yield result


def table_report_view(table: TableReport) -> Group:
    lines = Table.grid(padding=(0, 2))
    for turtle, report in table.reports.items():
        lines.add_row(turtle_name(turtle), counts(report) + ("" if report.status.proved else " so far"))
    advice = "Another turtle may be able to help" if table.status is Status.UNSOLVABLE else "They share the board"
    return Group(
        title_view(table.layout),
        BoardView(table.layout),
        Text(),
        Text("Each player as if alone:", "bold"),
        lines,
        Text(f"{advice}: `turtles check` says whether everyone can get home.", "dim"),
        *box_note_views(table.layout),
    )
