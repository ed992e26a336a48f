"""The group of all commands. Each subcommand is a module with a `command`."""

from typing import Any

import click

from frogmill.cli.common.options import LazyGroup
from frogmill.cli.common.output import Exit, complain, say
from solver.assumptions import listening
from solver.errors import FrogmillError, placed

_FOR_A_NUMBER = ("--puzzle", "--number", "--question", "--pack", "-n", "-p", "-q")  # options that users guess


class _Root(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        as_json, args = "--json" in ctx.args, ctx.args
        try:
            with listening(lambda *assumption: say(f"frogmill: note: {placed(*assumption)}")):
                return super().invoke(ctx)
        except FrogmillError as error:
            ctx.exit(complain(error, as_json))
        except click.NoSuchOption as error:
            manifests = [arg for arg in args if arg.lower().endswith(".json")]
            if not manifests or error.option_name not in _FOR_A_NUMBER:
                raise
            raise click.UsageError(f"Name a pack's puzzle by its number, as in {manifests[0]}:3", error.ctx) from None
        except KeyboardInterrupt:
            say("frogmill: interrupted")
            ctx.exit(Exit.LIMIT)


@click.group(
    "frogmill",
    cls=_Root,
    package="frogmill.cli",
    names=["babbage", "mark", "pack", "serve", "turtles"],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="frogmill")
def command() -> None:
    """Solve and print puzzles for Robot Turtles and Lovelace & Babbage."""
