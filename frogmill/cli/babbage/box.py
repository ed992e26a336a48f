import click

from frogmill import babbage
from frogmill.babbage.loading import SavedBox
from frogmill.cli.babbage.options import Fields, ListCommand, round_options
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import show
from solver.babbage.notation.round_file import box_from_json

_HELP = """Save your box's printed tiles and line count, or show them.

Later commands use them wherever a round gives no lines, or no column A or B.
Puzzle IDs and shipped puzzles are never changed by them.

\b
Example:
  frogmill babbage box --lines 6 --column "A: +-1 +-2 +-5 copy"
"""


@click.command("box", cls=ListCommand, help=_HELP)
@round_options("lines", "grid", by_round=True)
@click.option("--reset", is_flag=True, help="Forget what was saved.")
@json_option
def command(fields: Fields, reset: bool, as_json: bool) -> None:
    box = box_from_json(fields, box=babbage.Box() if reset else babbage.load_box())
    if fields or reset:
        babbage.save_box(box if fields else None)
    show(SavedBox(box, babbage.box_path()), as_json, "babbage.views.sheet:box_view")
