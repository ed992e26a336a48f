"""Command groups that import a command only when it is used."""

import importlib
import pkgutil
from typing import Any

import click


class LazyGroup(click.Group):
    """A group whose commands are modules of `package`, each with a `command`. By default all its modules are."""

    def __init__(self, *, package: str, names: list[str] | None = None, **settings: Any) -> None:
        super().__init__(**settings)
        self.package = package
        self.names = names

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(importlib.import_module(self.package).__path__)
        return [module.name for module in modules if self.names is None or module.name in self.names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{self.package}.{cmd_name}").command
        return command
