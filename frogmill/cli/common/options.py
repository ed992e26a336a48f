"""The options that mean the same in every command, and groups that import a command only when it is used."""

import functools
from collections.abc import Callable
from typing import Any

import click

from frogmill.exports import import_own
from solver.limits import DEFAULT_SECONDS

_Command = Callable[..., None]
Option = Callable[[_Command], _Command]
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Cores to use. The answers are the same.  [default: all]"
)
seed_option = click.option(
    "--seed", type=click.IntRange(0), metavar="S", help="The same seed gives the same result.  [default: a fresh one]"
)
practise_option = click.option(
    "--practise",
    "--practice",
    type=click.Choice(["multiplying", "dividing", "carrying", "no-carrying"], case_sensitive=False),
    help="A skill that the answer to every number puzzle must use.",
)
time_limit_option = click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Stop each search after this long, with the best answer so far.",
)


def grouped(name: str, build: Callable[..., object], **options: Option) -> Option:
    """Several options that reach a command as one value, `name`, which is `build` of their values."""

    def decorate(command: _Command) -> _Command:
        @functools.wraps(command)
        def with_value(**values: Any) -> None:
            value = build(**{option: values.pop(option) for option in options})
            command(**values, **{name: value})

        decorated: _Command = with_value
        for option in reversed(options.values()):
            decorated = option(decorated)
        return decorated

    return decorate


class LazyGroup(click.Group):
    """A group whose commands are modules of `package`, each with a `command`."""

    def __init__(self, *, package: str, names: list[str], **settings: Any) -> None:
        super().__init__(**settings)
        self.package = package
        self.names = names

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self.names

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_own(f"{self.package}.{cmd_name}").command
        return command
