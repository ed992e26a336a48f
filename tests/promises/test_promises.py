"""The two promises: whatever a release offered is still offered, and whatever it stored still opens whole.

Each folder here is a release. `stored/` holds files that it wrote, `asked.toml` some commands and requests, and
`offered.json` what it made of them, as a line of words for each subject. Today's build may only add words.
To add a release, make the first two with it, then run this file with that release's Python and the folder's path.
"""

import contextlib
import dataclasses
import enum
import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zlib
from collections import defaultdict
from pathlib import Path
from unittest import mock

import click
import httpx
import pytest
from click.testing import CliRunner

import frogmill
import frogmill.cli
from frogmill import babbage, turtles

RELEASES = sorted(file.parent for file in Path(__file__).resolve().parent.glob("*/asked.toml"))
BUILD = Path(frogmill.__file__).resolve().parents[1]


def parameters(function):
    """`board@0` may be given in that place, and `rules?` may be left out."""
    with contextlib.suppress(ValueError):  # an exception with no signature of its own
        for place, each in enumerate(inspect.signature(function).parameters.values()):
            if not each.name.startswith("_") and each.name != "self":
                yield each.name if each.kind is each.KEYWORD_ONLY else f"{each.name} {each.name}@{place}"
                yield from [f"{each.name}?"] * (each.default is not each.empty)


def members(kind):
    built_in = {name for base in kind.__mro__ if base.__module__ in ("builtins", "enum") for name in dir(base)}
    declared = {name for base in kind.__mro__ for name in inspect.get_annotations(base)}
    return sorted(name for name in {*dir(kind), *declared} - built_in if not name.startswith("_"))


def names(asked):
    for module in (frogmill, turtles, babbage):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            inside = members(thing) if inspect.isclass(thing) else []
            takes = parameters(thing) if callable(thing) and not isinstance(thing, enum.EnumMeta) else ()
            yield path, ["exists", *(f".{member}" for member in inside), *takes]
            for member in inside:
                if callable(method := getattr(thing, member, None)):
                    yield f"{path}.{member}", parameters(method)


def flags(asked, command=frogmill.cli.command, path="frogmill"):
    for each in (each for each in command.params if isinstance(each, click.Option)):
        choices = getattr(each.type, "choices", ())
        yield path, [*each.opts, *each.secondary_opts, *(f"{each.opts[-1]}={getattr(c, 'name', c)}" for c in choices)]
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield path, [name]
        yield from flags(asked, command.get_command(None, name), f"{path} {name}")


def leaves(value, path=""):
    """Each path in a record with its value. The items of a list share one path."""
    if isinstance(value, dict | list | tuple) and value:
        for key, inner in value.items() if isinstance(value, dict) else (("", item) for item in value):
            yield from leaves(inner, f"{path}.{key}".replace(" ", "_"))
    else:
        yield path, value


def fields(records):
    paths = {path for record in records for path, _ in leaves(record)}
    return {path[: end.start()] for path in paths for end in re.finditer(r"(?<=[^.])(\.|$)", path)}


def commands(asked):
    for line in asked["commands"]:
        result = CliRunner().invoke(frogmill.cli.command, [*shlex.split(line), "--json"], catch_exceptions=False)
        yield line, [f"exit={int(result.exit_code)}", *fields(map(json.loads, result.stdout.splitlines()))]


def routes(asked):
    serve = [sys.executable, "-m", "frogmill", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, cwd=BUILD, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url, address = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))), ""
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                for route, body in asked["routes"].items():
                    path = route.replace("ADDRESS", address)
                    answer = client.post(path, json=body) if body else client.get(path)
                    record = json.loads(answer.text.splitlines()[-1]) if route.startswith("/api") else {}
                    address = record.get("address", address)
                    kind = answer.headers["content-type"].partition(";")[0].replace("x-ndjson", "json")  # if slow
                    yield route, [f"status={answer.status_code}", kind, *fields([record])]
        finally:
            server.terminate()


def contents(asked):
    """A checksum of the values of each field, so that a field may be added, but none may change."""

    def board(found):
        return {"board": str(found), "name": found.name, "id": turtles.board_id(found)}

    def puzzle(source):
        found = babbage.load_puzzle(source)
        return {"round": found.round.to_json(), "missing": found.to_json().get("missing"), "id": found.id}

    def game(file):
        found = babbage.load_game(file)
        moves = [(round, dataclasses.asdict(action)) for round, action in found.history]
        return {"deal": found.deal.to_json(), "moves": moves, "scores": found.scores}

    openers = {
        "*.boards.txt": lambda file: list(map(board, turtles.load_boards(file))),
        "*.toml": puzzle,
        "config/*": lambda file: babbage.load_box().to_json(),
        "ids.txt": lambda file: [
            board(turtles.load_board(id)) if id[0] in "TM" else puzzle(id) for id in file.read_text().split()
        ],
        "*.json": lambda file: frogmill.load_pack(file).to_json(),
        "*.game.txt": game,
    }
    for file in sorted(filter(Path.is_file, Path().rglob("*"))):
        opener = [opener for pattern, opener in openers.items() if file.match(pattern)][-1]
        values = defaultdict(list)
        for path, value in leaves(opener(file)):
            values[path].append(sorted(value) if isinstance(value, frozenset) else value)
        yield file.as_posix(), [f"{path}={zlib.crc32(json.dumps(each).encode()):x}" for path, each in values.items()]


PARTS = [names, flags, commands, routes, contents]


def offered(part, release):
    """The words that this build has for each subject."""
    words = defaultdict(set)
    asked = tomllib.loads((release / "asked.toml").read_text(encoding="utf-8"))
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(shutil.copytree(release / "stored", scratch, dirs_exist_ok=True)),
        mock.patch.dict(os.environ, FROGMILL_CONFIG_DIR=str(Path(scratch, "config"))),
    ):
        for subject, found in part(asked):
            words[subject].update(" ".join(found).split())
    return words


def broken(part, release):
    promised = json.loads((release / "offered.json").read_text(encoding="utf-8"))[part.__name__]
    today = offered(part, release)
    return [
        f"{subject}: {word}"
        for subject, line in promised.items()
        for word in line.split()
        if word not in today[subject]
    ]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("part", PARTS)
def test_a_release_is_still_honoured(part, release):
    assert broken(part, release) == []


@pytest.mark.parametrize(
    ("part", "owner", "name", "changed", "noticed"),
    [
        (names, turtles, "hint", lambda grid: None, "frogmill.turtles.hint: board"),
        (names, babbage.Grid, "with_tile", None, "frogmill.babbage.Grid.with_tile: slot"),
        (flags, frogmill.cli.command, "names", ["turtles"], "frogmill pack: --force"),
        (contents, babbage, "load_box", babbage.Box, "config/babbage-box.toml: .lines="),
    ],
)
def test_a_break_is_noticed(monkeypatch, part, owner, name, changed, noticed):
    monkeypatch.setattr(owner, name, changed)
    assert any(line.startswith(noticed) for line in broken(part, RELEASES[0]))


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    record = {
        part.__name__: {subject: " ".join(sorted(words)) for subject, words in offered(part, folder).items() if words}
        for part in PARTS
    }
    (folder / "offered.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
