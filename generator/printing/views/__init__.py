"""Puzzles as the plain data that the templates set: one module for each kind of puzzle."""

from typing import Any

from generator.printing.content import Entry, TableEntry, TurtleEntry
from generator.printing.style import PackStyle
from generator.printing.views.base import View
from generator.printing.views.numbers import NumberView
from generator.printing.views.table import TableView
from generator.printing.views.turtles import TurtleView


def view_of(entry: Entry, number: int, style: PackStyle) -> View[Any]:
    if isinstance(entry, TurtleEntry):
        return TurtleView(entry, number, style)
    return TableView(entry, number, style) if isinstance(entry, TableEntry) else NumberView(entry, number, style)
