"""The group of all commands. Each subcommand is a module with a `command`."""

import re
from typing import Any

import click

from frogmill.cli.common.options import LazyGroup
from frogmill.cli.common.output import Exit, complain, say
from solver.assumptions import listening
from solver.errors import FrogmillError, placed

_GUESSED_NUMBER = re.compile(r"(?<!\S)(\S+\.json) (?:(?:.* )?(?:--puzzle|--number|--question|-[npq])[ =])?(\d+)(?!\S)")


class _Root(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        as_json, args = "--json" in ctx.args, ctx.args
        try:
            with listening(lambda *assumption: say(f"frogmill: note: {placed(*assumption)}")):
                return super().invoke(ctx)
        except FrogmillError as error:
            ctx.exit(complain(error, as_json))
        except click.UsageError as error:
            if not (guess := _GUESSED_NUMBER.search(" ".join(args))):
                raise
            advice = f"A pack's puzzle is named as {guess[1]}:{guess[2]}"
            raise click.UsageError(f"{error.format_message()}\n{advice}", error.ctx) from None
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
