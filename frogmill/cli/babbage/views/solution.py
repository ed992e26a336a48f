"""What `babbage solve` and `babbage generate` show."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.babbage.appraisal import Appraisal
from frogmill.cli.babbage.views.question import question_view
from frogmill.cli.babbage.views.sheet import ChainText, plain_table, round_view, score, sheet
from frogmill.cli.common.output import counted
from generator.babbage.grades import GRADES
from generator.babbage.grading import Puzzle
from generator.tiers import in_tier
from solver.babbage.notation.missing_tile import MissingTile
from solver.babbage.rules.chain import Chain
from solver.babbage.search.solution import MissingTileSolution, Solution
from solver.limits import Status
from solver.messages import listed


def solution_view(solution: Solution, title: str | None = None) -> RenderableType:
    parts: list[RenderableType] = [round_view(solution.round, title)]
    if conditions := "; ".join(_conditions(solution)):
        parts.append(f"Conditions: {conditions}.")
    return Group(*parts, "", *_answer(solution))


def _conditions(solution: Solution) -> Iterator[str]:
    demands = solution.conditions.demands(solution.round)
    if demands.each_once:
        yield "each tile at most once"
    for slots in demands.use:
        yield f"use {' or '.join(slots)}"
    if demands.avoid:
        yield f"avoid {', '.join(demands.avoid)}"
    if demands.order:
        yield f"complete {', then '.join(map(str, demands.order))}"
    if demands.end is not None:
        yield f"end on {demands.end:02}"


def _answer(solution: Solution) -> Iterator[RenderableType]:
    chain, lines = solution.chain, counted(solution.round.allowed_lines, "line")
    if chain is None:
        if solution.status is Status.UNSOLVABLE:
            yield Text(f"Impossible: no chain meets the conditions in {lines}.", "bold red")
        else:
            yield Text("The search stopped before it found a chain. Try a longer --time-limit.", "bold yellow")
    elif not solution.round.cards and not chain.lines:
        yield Text(f"It takes no lines to end on {chain.end:02}.", "bold")
    elif not chain.lines and solution.status.proved:
        under = " under these conditions" if any(_conditions(solution)) else ""
        yield Text(f"No card can be completed in {lines}{under}.", "bold")
    else:
        yield from _best(solution, chain)


def _best(solution: Solution, chain: Chain) -> Iterator[RenderableType]:
    proved = solution.status.proved
    heading = "Best chain" if proved else "Best chain so far"
    yield Text(f"{heading}: {score(chain, solution.weights)}", "bold green" if proved else "bold yellow")
    yield from ("", sheet(solution.round, chain, solution.weights), "")
    missed = [str(card) for card in solution.round.cards if card not in chain.completed]
    if solution.round.cards:
        yield f"Not completed: {', '.join(missed)}." if missed else "Every card is completed."
    if solution.count is not None:
        yield "No other chain is as good." if solution.count == 1 else f"There are {solution.count:,} best chains."
    if not solution.complete:
        unfinished = "the count or the list was finished" if proved else "this chain was proved best"
        yield Text(f"The search stopped before {unfinished}. Try a longer --time-limit.", "yellow")
    if len(solution.chains) > 1:
        yield from ("", _ranking(solution))


def _ranking(solution: Solution) -> RenderableType:
    weights = solution.weights
    table = plain_table("#", *(["Points"] if weights is not None else []), "Cards", "Bonus", "Chain")
    for place, chain in enumerate(solution.chains, 1):
        figures = (place, *([chain.points(weights)] if weights is not None else []), chain.cards, chain.bonus)
        table.add_row(*map(str, figures), ChainText(chain.lines))
    return table


def _grade_line(puzzle: Puzzle) -> str:
    if puzzle.grade is None:
        return f"No grade fits this round. Difficulty {puzzle.difficulty}."
    return f"Grade {in_tier(puzzle.grade, puzzle.tier)}: {GRADES[puzzle.grade].idea}. Difficulty {puzzle.difficulty}."


def _question(missing: MissingTile) -> str:
    lines = counted(missing.round.allowed_lines, "line")
    choices = "  ".join(tile.label for tile in missing.choices)
    return f"Which tile in {missing.slot} lets you complete every card in {lines}?\nChoose from  {choices}"


def puzzle_view(puzzle: Puzzle, with_answer: bool) -> RenderableType:
    if puzzle.sheet:
        return Group(Text(_grade_line(puzzle), "bold"), question_view(puzzle.sheet, with_answer))
    parts: list[RenderableType] = [Text(_grade_line(puzzle), "bold"), round_view(puzzle.missing or puzzle.round)]
    parts.append(_question(puzzle.missing) if puzzle.missing else f"Par: {score(puzzle.answer)}.")
    if with_answer:
        if puzzle.tile:
            parts += ["", Text(f"Only {puzzle.tile.label} works.", "bold green")]
        parts += ["", sheet(puzzle.round, puzzle.answer)]
    return Group(*parts)


def answer_view(appraisal: Appraisal, title: str | None) -> RenderableType:
    """What `babbage solve` shows."""
    solution, grade = appraisal.solution, [Text(_grade_line(appraisal.puzzle), "dim")] if appraisal.puzzle else []
    if appraisal.sheet:
        return Group(question_view(appraisal.sheet, True, title), *grade)
    if isinstance(solution, Solution):
        return Group(solution_view(solution, title), *grade)
    return Group(round_view(solution.puzzle, title), _question(solution.puzzle), "", *_trials(solution), *grade)


def _trials(solution: MissingTileSolution) -> Iterator[RenderableType]:
    round, working = solution.puzzle.round, solution.working
    names = listed([tile.label for tile in working])
    if not working:
        yield Text("Impossible: none of the choices works.", "bold red")
    else:
        yield Text(f"Only {names} works." if len(working) == 1 else f"{names} work.", "bold green")
        yield from ("", sheet(round, next(iter(working.values()))))
    table = plain_table("Choice", "Most cards")
    for tile, chain in zip(solution.puzzle.choices, solution.chains, strict=True):
        table.add_row(tile.label, f"{chain.cards} of {len(round.cards)}", style="green" if tile in working else "")
    yield from ("", table, "")
