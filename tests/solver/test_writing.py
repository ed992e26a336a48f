import errno
import itertools
import os
from pathlib import Path

import pytest

from solver.errors import InputError
from solver.text import check_writable, write_whole


def files_in(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.mark.parametrize("there", ["abc", "ac", "b", ""])
@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "in use"), KeyboardInterrupt()])
def test_all_files_or_none_whichever_move_fails(tmp_path, monkeypatch, there, error):
    replace = Path.replace
    for name in there:
        (tmp_path / name).write_text("old")
    for doomed in itertools.count():
        moves = itertools.count()

        def move(source, target, moves=moves, doomed=doomed):
            if next(moves) == doomed:
                raise error
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", move)
        try:
            write_whole({tmp_path / name: b"new" for name in "abc"})
            break
        except (InputError, KeyboardInterrupt):
            assert files_in(tmp_path) == dict.fromkeys(there, "old")
    assert doomed >= 3
    assert files_in(tmp_path) == dict.fromkeys("abc", "new")


@pytest.mark.parametrize("name", ["missing/a.txt", "a" * 300, ""], ids=["no folder", "too long", "a folder"])
def test_a_bad_place_is_refused_and_left_as_it_was(tmp_path, name):
    with pytest.raises(InputError):
        check_writable(tmp_path / name)
    assert files_in(tmp_path) == {}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(InputError, match="pipe"):
        write_whole({pipe: b"new"})
    assert pipe.is_fifo()
