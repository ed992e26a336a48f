"""Runs the benchmarks, prints their tables and draws one plot."""

import importlib
import pkgutil
from pathlib import Path

import click
import rich.box
import rich.console
import rich.table

from benchmarks.plot import draw
from benchmarks.report import Table

FOLDER = Path(__file__).parent
NAMES = [
    module.name
    for module in pkgutil.iter_modules([str(FOLDER)])
    if not module.ispkg and module.name not in ("__main__", "plot", "report")
]


def show(table: Table) -> None:
    drawn = rich.table.Table(*table.columns, box=rich.box.MARKDOWN)
    for row in table.rows:
        drawn.add_row(*row)
    console = rich.console.Console(markup=False, highlight=False, width=160)
    console.print(table.title, drawn)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--quick", is_flag=True, help="Use a few cases, to see that everything runs.")
@click.option("--plot", type=click.Path(path_type=Path), default=FOLDER / "out" / "benchmarks.png")
def main(names: tuple[str, ...], quick: bool, plot: Path) -> None:
    """Run the named benchmarks, or all of them."""
    tables = []
    for name in names or NAMES:
        for table in importlib.import_module(f"benchmarks.{name}").run(quick):
            show(table)
            tables.append(table)
    if draw(tables, plot):
        click.echo(f"Plot: {plot}")


if __name__ == "__main__":
    main()
