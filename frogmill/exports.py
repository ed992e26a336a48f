"""A package's public names, listed once in its `__init__.pyi` and each loaded when first used."""

import ast
import importlib
import sys
from collections.abc import Callable
from pathlib import Path


def from_stub(package: str, file: str) -> tuple[Callable[[str], object], Callable[[], list[str]], list[str]]:
    """The package's `__getattr__`, `__dir__` and `__all__`. The stub is what type checkers read, so the two agree."""
    stub = ast.parse(Path(file).with_suffix(".pyi").read_bytes())
    homes = {each.name: line.module for line in stub.body if isinstance(line, ast.ImportFrom) for each in line.names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = homes[name]
        value = getattr(importlib.import_module(home), name) if home else importlib.import_module(f"{package}.{name}")
        setattr(sys.modules[package], name, value)
        return value

    return load, lambda: sorted(homes), sorted(homes)
