import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe another way")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_is_quiet_and_is_not_taken_for_a_proof(flags):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "frogmill", "babbage", "solve", "--patrons", "60", *flags]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")
