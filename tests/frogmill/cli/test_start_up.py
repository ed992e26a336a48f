"""What each command loads. Every case needs an interpreter of its own."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
HEAVY = {"numba", "numpy", "networkx", "ortools", "typst", "cloudpickle", "fontTools", "starlette"}
PRELUDE = """
import sys, click
from frogmill.cli import command

def run(*args):
    return command.main(list(args), standalone_mode=False)
"""
EVERY_HELP = """
def visit(node, path):
    assert run(*path, "--help") == 0
    if isinstance(node, click.Group):
        context = click.Context(node)
        for name in node.list_commands(context):
            visit(node.get_command(context, name), [*path, name])

visit(command, [])
"""


def loaded_by(script):
    script = PRELUDE + script + "\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def test_no_help_loads_a_heavy_library():
    loaded = loaded_by(EVERY_HELP)
    assert "frogmill.cli.turtles.solve" in loaded
    assert not loaded & HEAVY


def test_bad_input_and_a_check_without_crates_need_no_compiled_search():
    script = 'assert run("turtles", "solve", "missing.txt") == 2; assert run("turtles", "check", ">#*") == 1'
    assert not loaded_by(script) & HEAVY


def test_json_is_written_without_the_terminal_library():
    assert "rich" not in loaded_by('assert run("turtles", "solve", "rulebook", "--json") == 0')


def test_solving_and_checking_do_not_load_the_generator():
    commands = [("solve", "rulebook", "--json"), ("check", "lay-by"), ("run", "rulebook", "F")]
    assert "generator" not in loaded_by("".join(f'run("turtles", *{args})\n' for args in commands))


def test_a_number_round_is_solved_without_the_generator_or_the_whole_game():
    loaded = loaded_by('assert run("babbage", "solve", "example", "--json") == 0')
    assert not loaded & {
        "generator.babbage",
        "generator.printing",
        "solver.babbage.game.rules.referee",
        "ortools",
        "rich",
    }


def test_one_turtle_is_solved_without_the_search_for_several():
    assert "solver.turtles.table.search" not in loaded_by('assert run("turtles", "solve", "rulebook") == 0')
