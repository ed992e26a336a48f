"""A package's public names, listed once in its `__init__.pyi` and each loaded when first used."""

import ast
import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType


def import_own(module: str) -> ModuleType:
    """A module of frogmill's. If it fails because something else has the name of one of its packages, that is said."""
    try:
        return importlib.import_module(module)
    except (Exception, SystemExit) as error:  # the other module has been run, and may have done anything
        for package in ("solver", "generator"):
            spec, ours = importlib.util.find_spec(package), Path(__file__).parents[1] / package / "__init__.py"
            if spec and (other := spec.origin or next(iter(spec.submodule_search_locations or ()))) != str(ours):
                advice = f"{other} hides frogmill's own package {package!r}. Rename it, or work in another folder"
                raise ImportError(advice, name=package, path=other) from error
        raise


def _drawn(thing: object) -> str:
    return str(import_own("frogmill.notebook").html(thing))


def from_stub(package: str, file: str) -> tuple[Callable[[str], object], Callable[[], list[str]], list[str]]:
    """The package's `__getattr__`, `__dir__` and `__all__`. The stub is what type checkers read, so the two agree."""
    stub = ast.parse(Path(file).with_suffix(".pyi").read_bytes())
    homes = {each.name: line.module for line in stub.body if isinstance(line, ast.ImportFrom) for each in line.names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = homes[name]
        value = getattr(import_own(home), name) if home else import_own(f"{package}.{name}")
        import_own("solver.display").Shown.drawn = _drawn
        setattr(sys.modules[package], name, value)
        return value

    return load, lambda: sorted(homes), sorted(homes)
