"""The answer of `babbage check`."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from frogmill.cli.babbage.views.sheet import ChainText, completion, plain_table, round_view, score, working
from frogmill.cli.common.output import counted
from solver.babbage.coaching.marking import DEBUG_PENALTY, MarkedLine, Marking


def marking_view(marking: Marking) -> RenderableType:
    return Group(round_view(marking.round), "", _marked_sheet(marking), "", *_verdict(marking))


def _tick(marking: Marking, index: int, line: MarkedLine) -> Text:
    if line.fault:
        return Text("wrong", "bold red")
    carried = marking.first_wrong is not None and index > marking.first_wrong and line.result != line.written.result
    return Text("carried", "yellow") if carried else Text("right", "green")


def _marked_sheet(marking: Marking) -> RenderableType:
    table = plain_table("Line", "Written", "Mark", "Counts as", "Completes", "Bonus")
    number, counting = marking.round.start, iter(marking.chain.lines)
    table.add_row("0", f"{number:02}", style="dim")
    for index, marked in enumerate(marking.lines, 1):
        cells: list[RenderableType] = [str(index), str(marked.written), _tick(marking, index, marked)]
        if marked.result is None:
            table.add_row(*cells, Text("skipped", "dim"))
            continue
        line = next(counting)
        bonus = f"+{line.bonus}" if line.bonus else ""
        table.add_row(*cells, f"{working(number, line)} → {line.result:02}", completion(line), bonus)
        number = line.result
    return table


def _verdict(marking: Marking) -> Iterator[RenderableType]:
    weights, wrong = marking.weights, marking.first_wrong
    for index, line in enumerate(marking.lines, 1):
        if line.fault:
            yield Text(f"Line {index} is wrong: {line.fault}.", "bold red" if index == wrong else "red")
    if wrong is None:
        yield Text("Every line is right.", "bold green")
    yield f"{'Score' if wrong is None else 'Without a debug'}: {score(marking.chain, weights)}."
    if wrong is not None and marking.debugged:
        yield f"With a debug, at best: {score(marking.debugged, weights)}, less {counted(DEBUG_PENALTY, 'point')}."
        yield ChainText(marking.debugged.lines[wrong - 1 :], f"  From line {wrong}: ", "write nothing")
    if marking.is_best:
        yield Text("No chain is better.", "bold green")
    else:
        yield f"Best possible: {score(marking.best, weights)}."
        yield ChainText(marking.best.lines, "  ", "No card can be completed.")
