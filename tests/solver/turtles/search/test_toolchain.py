"""How the kernels are compiled, kept and loaded. No test here waits for a whole compile."""

import ctypes
import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from frogmill import Budget, FrogmillError, turtles
from solver.limits import Limit, Status
from solver.turtles.search.kernels.maze import lay_out
from solver.turtles.search.kernels.store import Tally
from solver.turtles.search.kernels.toolchain import loader

ROOT = Path(__file__).parents[4]
SOLVE_SOME = """
import sys
from frogmill import turtles

small = turtles.Rules("adjacent", "bug", turtles.read_deck("F=3,L=2,R=2,Z=2,X=3"))
wide = "/".join(["........"] * 5 + [".....#*I", ".....#..", "....>.C."])  # a crate can reach the sign bit
usual = turtles.Rules()
for board, rules in [(">.I.I*", small), (">.C*/.###", small), (">C..#/I#..*", usual), (wide, usual)]:
    report = turtles.solve(board, rules, optima=5)
    print(report.status, report.plain, report.frog, report.optima, report.statistics)
print("llvmlite" in sys.modules, "numba" in sys.modules)
"""


def python(code, **environment):
    command = [sys.executable, "-W", "error", "-c", code]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | environment, text=True).splitlines()


@pytest.fixture
def code():
    loader.load_kernels()
    return loader.linked()


@pytest.fixture
def cache(code, tmp_path, monkeypatch):
    """A process that has loaded nothing, and its empty cache folder."""
    monkeypatch.setenv("FROGMILL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(loader, "ENTRIES", {})
    return tmp_path / "cache"


@pytest.fixture
def compiles(code, monkeypatch):
    """The compiler's runs, each of which gives at once what it gave before."""
    runs = []
    monkeypatch.setattr(loader, "_compiled", lambda _: runs.append(1) or code)
    return runs


def restart():
    loader.ENTRIES.clear()
    loader.load_kernels()
    assert loader.ENTRIES


def test_plain_python_takes_the_same_steps_as_the_machine_code(code):
    *compiled, loaded = python(SOLVE_SOME)
    *plain, loaded_as_python = python(SOLVE_SOME, NUMBA_DISABLE_JIT="1")
    assert plain == compiled
    assert [line.split()[0] for line in plain] == ["optimal", "unsolvable", "optimal", "optimal"]
    assert (loaded, loaded_as_python) == ("True False", "False False")


def test_the_kernels_are_kept_for_the_next_process(cache, compiles):
    assert not turtles.is_compiled()
    turtles.compile_search()
    assert python("import frogmill; print(frogmill.turtles.is_compiled())") == ["True"]
    (file,) = cache.iterdir()
    file.chmod(0o444)
    restart()
    assert len(compiles) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda good: good[:-1], lambda good: good[:999] + bytes([good[999] ^ 1]) + good[1000:]]
)
def test_a_damaged_cache_is_rebuilt(cache, compiles, damage):
    restart()
    (file,) = cache.iterdir()
    file.write_bytes(damage(good := file.read_bytes()))
    loader.ENTRIES.clear()
    assert not turtles.is_compiled()
    restart()
    assert (len(compiles), file.read_bytes()) == (2, good)


def test_a_full_disk_or_a_folder_that_cannot_be_made_only_loses_the_cache(cache, compiles, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    restart()
    cache.rmdir()  # nothing was left in it
    cache.touch()
    restart()
    assert len(compiles) == 2


def test_the_key_follows_the_sources_the_versions_and_the_processor(tmp_path, monkeypatch):
    keys = [loader._key.__wrapped__()]
    monkeypatch.setattr(loader, "FOLDER", shutil.copytree(loader.FOLDER, tmp_path / "kernels"))
    assert loader._key.__wrapped__() == keys[0]
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "numba", raising=False)
    (tmp_path / "numba").mkdir()
    (tmp_path / "numba/__init__.py").touch()
    for file in ("numba/_version.py", "kernels/maze.py", "kernels/toolchain/compiler.py"):
        (tmp_path / file).write_text("changed")
        keys.append(loader._key.__wrapped__())
    triple, name, features = loader._processor()
    monkeypatch.setattr(loader, "_processor", lambda: (triple, name, features + ",+new"))
    assert len({*keys, loader._key.__wrapped__()}) == 5


def test_threads_share_one_compile(cache, compiles):
    threads = [threading.Thread(target=loader.load_kernels) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(compiles) == 1


def test_workers_get_the_kernels_without_a_cache(code):
    script = """
import itertools, os, time
from solver.limits import Deadline
from solver.turtles.search.kernels.toolchain import loader
from solver.workers import Lanes
loader.load_kernels()
os.environ["FROGMILL_CACHE"], os.cpu_count = os.devnull, lambda: 2
work = lambda *_: time.sleep(0.01) or (os.getpid(), loader.is_compiled())
results = Lanes(work, Deadline.until(None), loader.handover, searches=False).results(itertools.count(), 2)
print(next(compiled for process, compiled in results if process != os.getpid()))
"""
    assert python(script) == ["True"]


def test_a_stop_ends_the_compile_as_it_would_a_search(cache):
    budget = Budget(stop=threading.Event())
    budget.stop.set()
    report = turtles.solve(">.*", budget=budget)
    assert (report.status, report.limit) == (Status.UNKNOWN, Limit.STOPPED)
    assert turtles.check(">C./#*#", budget=budget).solvable is None
    assert not turtles.is_compiled()


def test_a_failed_compile_says_why(cache, tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('numba is broken')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(loader, "_cached", lambda: None)
    with pytest.raises(FrogmillError, match=r"could not be compiled .*numba is broken"):
        turtles.compile_search()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("arguments", [["pack"], ["turtles", "solve", "rulebook"]])
def test_ctrl_c_ends_the_compile(cache, tmp_path, arguments):
    script = "import signal, frogmill.cli; signal.signal(2, signal.default_int_handler); frogmill.cli.main()"
    command, environment = [sys.executable, "-c", script, *arguments], os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, text=True) as process:
        assert "Compiling" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 3
    assert not list(tmp_path.iterdir())


def test_the_compiler_ends_when_its_parent_has_gone():
    done = subprocess.run([sys.executable, "-m", loader.__package__], cwd=ROOT, input=b"", capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


def test_a_record_of_the_wrong_kind_is_refused(code):
    with pytest.raises(ctypes.ArgumentError):
        lay_out(Tally.blank(), *[0] * 8)
