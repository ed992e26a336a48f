"""Fails if a file of the checkout's packages is missing from the installed copy."""

import subprocess
import sys
import sysconfig
from pathlib import Path

PACKAGES = {"frogmill": "frogmill", "generator": "generator", "solver": "solver", "puzzles": "frogmill_puzzles"}

installed = Path(sysconfig.get_path("purelib"))
tracked = subprocess.check_output(["git", "-C", sys.argv[1], "ls-files", *PACKAGES], text=True).splitlines()
paths = [installed.joinpath(PACKAGES[top], *rest) for top, *rest in (Path(name).parts for name in tracked)]
missing = [str(path.relative_to(installed)) for path in paths if not path.exists()]
sys.exit(f"not installed: {', '.join(missing)}" if missing else 0)
