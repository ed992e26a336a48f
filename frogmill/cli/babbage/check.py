import re

import click

from frogmill import babbage
from frogmill.cli.babbage.options import ROUND_HELP, Fields, ListCommand, chosen_round, round_options, weights_option
from frogmill.cli.common.options import json_option
from frogmill.cli.common.output import Exit, show
from frogmill.cli.common.printed import mark_answer, printed_puzzle
from frogmill.reading import CHAIN
from frogmill.sources import is_readable, split_number
from solver.batches import all_good
from solver.errors import InputError
from solver.messages import Message
from solver.text import fold

_HELP = f"""Mark a written chain as the game does.

Finds the first wrong line, works the chain out again, and gives the score with and without a debug beside the best.

CHAIN is its lines, each a place, a sign and a result, or a file of them, or - for standard input.
Write sigma after a line that uses it. A pack's puzzle is marked as in `frogmill mark`, so the results alone will do.

{ROUND_HELP}

\b
Example:
  frogmill babbage check example "A3 + 60, B3 - 10, A2 + 13"
"""
_BEGINS_WITH_SLOT = re.compile(r"\s*[A-Za-z][0-9]\b")


@click.command("check", cls=ListCommand, help=_HELP)
@click.argument("words", metavar="[ROUND] CHAIN", nargs=-1, required=True)
@round_options()
@weights_option
@json_option
@click.pass_context
def command(ctx: click.Context, words: tuple[str, ...], fields: Fields, weights: str | None, as_json: bool) -> None:
    source, chain = _round_and_chain(words, fields)
    if is_readable(chain) or chain.lower().endswith(".txt"):
        chain = ", ".join(map(str, next(all_good(CHAIN.load(chain)))))
    if source and not (fields or weights) and (puzzle := printed_puzzle(source)):
        mark_answer(puzzle, source, chain, as_json)
    marking = babbage.check(chosen_round(source, fields), chain, weights=weights)
    if not marking.lines:
        raise InputError(Message("command.empty_chain"))
    show(marking, as_json, "babbage.views.marking:marking_view")
    ctx.exit(Exit.PROVED if marking.first_wrong is None else Exit.IMPOSSIBLE)


def _round_and_chain(words: tuple[str, ...], fields: Fields) -> tuple[str | None, str]:
    """A chain typed without quotes arrives as many words."""
    if len(words) == 1 and not fields:
        raise InputError(Message("command.no_round"))
    if words == ("-", "-"):
        raise InputError(Message("command.input_twice"))
    is_file = is_readable(words[0]) or split_number(words[0])
    if len(words) == 1 or (_BEGINS_WITH_SLOT.match(fold(words[0])) and not is_file):
        return None, " ".join(words)
    return words[0], " ".join(words[1:])
