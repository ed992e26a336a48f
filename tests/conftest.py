import importlib.util
import sys
import uuid

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from frogmill.cli import command

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


class _SkipWhereAbsent:
    """Some systems have no OR-Tools or Typst. A test that comes to import one is skipped there, and only there."""

    absent = tuple(name for name in ("ortools", "typst") if not importlib.util.find_spec(name))

    def find_spec(self, name, *_):
        if name in self.absent:
            pytest.skip(f"{name} is not installed", allow_module_level=True)


sys.meta_path.append(_SkipWhereAbsent())


@pytest.fixture(autouse=True)
def config_folder(tmp_path_factory, monkeypatch):
    """Keeps every test away from the box that the user has saved."""
    folder = tmp_path_factory.getbasetemp() / f"config-{uuid.uuid4().hex}"
    monkeypatch.setenv("FROGMILL_CONFIG_DIR", str(folder))
    return folder


@pytest.fixture
def cli():
    """Runs the command line in this process: `cli("turtles", "solve", "-", stdin=">.*")`."""

    def run(*args, stdin=None):
        return CliRunner().invoke(command, [str(arg) for arg in args], input=stdin, catch_exceptions=False)

    return run
