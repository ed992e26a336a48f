"""How long whole commands take, against Python importing numpy and click.

Each figure is the least wall-clock time of nine fresh processes. The first run is timed once, with an empty cache.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial

from benchmarks.report import Table, timed

COMMANDS = ("turtles solve rulebook", "turtles solve rulebook --json", "babbage solve example")


def _seconds(arguments: list[str], repeats: int, cache: str) -> float:
    command, environment = [sys.executable, *arguments], os.environ | {"FROGMILL_CACHE": cache}
    return timed(partial(subprocess.run, command, env=environment, check=True, capture_output=True), repeats)[1]


def run(quick: bool) -> list[Table]:
    repeats, commands = 1 if quick else 9, {name: ["-m", "frogmill", *name.split()] for name in COMMANDS}
    with tempfile.TemporaryDirectory() as cache:
        seconds = {"The first run, which compiles": _seconds(commands[COMMANDS[0]], 1, cache)}
        seconds |= {name: _seconds(arguments, repeats, cache) for name, arguments in commands.items()}
        bare = _seconds(["-c", "import numpy, click"], repeats, cache)
    rows = [[name, f"{each:.2f}", f"{each / bare:.1f}×"] for name, each in seconds.items()]
    return [Table("Start: whole commands", ["Command", "Seconds", "Against importing numpy and click"], rows)]
