"""What `turtles run` shows."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogmill.cli.common.output import counted
from frogmill.cli.turtles.views.board import BoardView, box_note_views, title_view
from frogmill.cli.turtles.views.cards import CARD_COLOURS, program_view, rules_view
from frogmill.cli.turtles.views.check import limit_words
from frogmill.cli.turtles.views.report import counts
from solver.turtles.coaching.trial import MistakeKind, Trial
from solver.turtles.notation.phrases import card_name, more_cards, narrate
from solver.turtles.rules.settings import BOX_DECK

_MOST_STEPS_LISTED = 200


def trial_view(trial: Trial) -> Group:
    mistake, steps = trial.mistake, trial.run.steps
    at_fault = [steps[mistake.step].state.pose.cell] if mistake and mistake.step is not None else []
    return Group(
        title_view(trial.board),
        BoardView(trial.board, route=trial.run.route, marked=at_fault, marked_as="where it goes wrong"),
        Text(),
        program_view(trial.program, mistake.slot if mistake else None),
        Text(),
        *_steps(trial),
        *_outcome(trial),
        *_comparison(trial),
        *box_note_views(trial.board),
        rules_view(trial.rules),
    )


def _steps(trial: Trial) -> Iterator[RenderableType]:
    steps = trial.run.steps
    if not steps:
        return
    table = Table("Card", "", "The turtle", box=None, padding=(0, 1, 0, 0), header_style="dim")
    for index, step in enumerate(steps[:_MOST_STEPS_LISTED]):
        main, function = step.slot
        place = f"{main + 1}" if function is None else f"{main + 1}.{function + 1}"
        wrong = trial.mistake and trial.mistake.step == index
        did = Text(narrate(trial.board, step) + ("  ◀ here" if wrong else ""), "bold red" if wrong else "")
        table.add_row(place, Text(card_name(step.card), CARD_COLOURS[step.card]), did)
    yield table
    if len(steps) > _MOST_STEPS_LISTED:
        yield Text(f"... and {counted(len(steps) - _MOST_STEPS_LISTED, 'more step')}, which --json lists.", "dim")
    yield Text()


def _outcome(trial: Trial) -> Iterator[Text]:
    if trial.mistake:
        yield Text.assemble(("Not yet.", "bold red"), f" {trial.mistake.explanation}")
        if trial.fix:
            yield Text(trial.fix.explanation)
        if trial.mistake.kind is MistakeKind.IMPOSSIBLE:
            yield Text("frogmill turtles check says why.")
        return
    wins = "collects every jewel" if trial.board.more_jewels else "reaches its jewel"
    yield Text(f"The turtle {wins} with {counted(trial.program.cards, 'card')}.", "bold green")
    if trial.unused:
        yield Text(f"It gets there with {counted(trial.unused, 'card')} of the main row still unplayed.")
    if trial.run.bumps:
        yield Text(f"It has {counted(trial.run.bumps, 'bump')} on the way, so it would fail under --bump bug.")
        yield Text("A printed booklet calls that a bug. Name its puzzle as pack.json:3 to use the booklet's rules.")
    if missing := BOX_DECK.missing(trial.program):
        yield Text(f"It needs {more_cards(missing)} than one deck has.")


def _comparison(trial: Trial) -> Iterator[Text]:
    solution = trial.solution
    if solution is None:
        return
    if trial.extra_cards is not None:
        kind = "program" if solution.frog and solution.frog.cards == trial.program.cards else "plain program"
        extra = f"That is {counted(trial.extra_cards, 'card')} more than it needs."
        yield Text(extra if trial.extra_cards else f"No {kind} is shorter.")
    if solution.short_of_cards:
        yield Text("The board is solvable, but not with this deck.")
    elif solution.best and solution.status.proved:
        yield Text(f"The best is {counts(solution)}.")
    elif solution.best:
        yield Text(f"The best found is {counts(solution)}, not proved shortest. {limit_words(solution.limit)}")
    elif not solution.status.proved:
        yield Text(f"The best is not known. {limit_words(solution.limit)}")
