"""A graded number puzzle, and the answer to a missing-tile one."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.views.best_chain import solution_view
from frogmill.cli.views.sheet import plain_table, round_view, score, sheet
from generator.babbage.grades import GRADES
from generator.babbage.puzzle import Puzzle
from solver.babbage.missing import MissingTile, MissingTileSolution
from solver.babbage.solution import Solution
from solver.wording import counted, listed


def _grade_line(puzzle: Puzzle) -> str:
    if puzzle.grade is None:
        return "Below grade 1, which needs a card that takes two lines."
    return f"Grade {puzzle.grade}: {GRADES[puzzle.grade].idea}. Difficulty {puzzle.difficulty}."


def _question(missing: MissingTile) -> str:
    lines = counted(missing.round.allowed_lines, "line")
    choices = "  ".join(tile.label for tile in missing.choices)
    return f"Which tile in {missing.slot} lets you complete every card in {lines}?\nChoose from  {choices}"


def puzzle_view(puzzle: Puzzle, with_answer: bool) -> RenderableType:
    parts: list[RenderableType] = [Text(_grade_line(puzzle), "bold"), round_view(puzzle.missing or puzzle.round)]
    parts.append(_question(puzzle.missing) if puzzle.missing else f"Par: {score(puzzle.answer)}.")
    if with_answer:
        if puzzle.tile:
            parts += ["", Text(f"Only {puzzle.tile.label} works.", "bold green")]
        parts += ["", sheet(puzzle.round, puzzle.answer)]
    return Group(*parts)


def answer_view(solution: Solution | MissingTileSolution, title: str | None, graded: Puzzle | None) -> RenderableType:
    """What `babbage solve` shows."""
    grade = [Text(_grade_line(graded), "dim")] if graded else []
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
