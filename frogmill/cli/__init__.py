"""The `frogmill` command. Each subcommand is a module with a `command`."""

import os
import sys
from typing import Any

import click

from frogmill.cli.common.options import LazyGroup
from frogmill.cli.common.output import Exit, complain, say
from solver.assumptions import listening
from solver.errors import FrogmillError, placed


class _Root(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        as_json = "--json" in ctx.args
        try:
            with listening(lambda *assumption: say(f"frogmill: note: {placed(*assumption)}")):
                return super().invoke(ctx)
        except FrogmillError as error:
            ctx.exit(complain(error, as_json))
        except BrokenPipeError:
            # Python flushes standard output once more on the way out, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(Exit.CLOSED_PIPE)
        except KeyboardInterrupt:
            say("frogmill: interrupted")
            ctx.exit(Exit.LIMIT)


@click.group(
    "frogmill",
    cls=_Root,
    package=__name__,
    names=["babbage", "pack", "serve", "turtles"],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="frogmill")
def command() -> None:
    """Solve and print puzzles for Robot Turtles and Lovelace & Babbage."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    command()
