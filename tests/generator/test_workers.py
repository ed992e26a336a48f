import subprocess
import sys
from pathlib import Path

import pytest

BUSY_FOR_EVER = """
import joblib, threading
from generator.workers import _in_processes

def attempt(index):
    print("working", flush=True)
    threading.Event().wait(120)

joblib.cpu_count = lambda: 2
next(_in_processes(attempt, 2, 0, 1))
"""


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_worker_outlives_its_parent(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BUSY_FOR_EVER], cwd=Path(__file__).parents[2], **pipes) as parent:
        assert b"working" in parent.stdout.readline()
        getattr(parent, ending)()
        parent.communicate(timeout=60)  # the pipes stay open while any worker lives
