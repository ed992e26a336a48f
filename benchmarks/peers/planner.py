"""The plain optimum as a STRIPS task for Fast Downward, with the adjacent laser."""

import importlib.util
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from solver.turtles.rules.board import Board, Cell, Heading

DOMAIN = """(define (domain turtles) (:requirements :strips :typing) (:types cell way)
  (:predicates (at ?c - cell) (facing ?w - way) (clear ?c - cell) (ice ?c - cell) (crate ?c - cell)
               (floor ?c - cell) (next ?a ?b - cell ?w - way) (quarter ?v ?w - way))
  (:action turn :parameters (?v ?w - way)
    :precondition (and (facing ?v) (quarter ?v ?w)) :effect (and (not (facing ?v)) (facing ?w)))
  (:action step :parameters (?a ?b - cell ?w - way)
    :precondition (and (at ?a) (facing ?w) (next ?a ?b ?w) (clear ?b)) :effect (and (not (at ?a)) (at ?b)))
  (:action melt :parameters (?a ?b - cell ?w - way)
    :precondition (and (at ?a) (facing ?w) (next ?a ?b ?w) (ice ?b)) :effect (and (not (ice ?b)) (clear ?b)))
  (:action push :parameters (?a ?b ?c - cell ?w - way)
    :precondition (and (at ?a) (facing ?w) (next ?a ?b ?w) (next ?b ?c ?w) (crate ?b) (clear ?c) (floor ?c))
    :effect (and (not (at ?a)) (at ?b) (not (crate ?b)) (clear ?b) (crate ?c) (not (clear ?c)))))"""
SEARCHES = ("astar(blind())", "astar(lmcut())")


def driver() -> Path | None:
    """Fast Downward's script, if the `planner` extra is installed."""
    package = importlib.util.find_spec("up_fast_downward")
    return Path(package.origin).parent / "downward" / "fast-downward.py" if package and package.origin else None


def _name(cell: Cell) -> str:
    return f"c{cell[0]}{cell[1]}"


def _problem(board: Board) -> str:
    cells = [cell for cell in board.cells() if cell not in board.stone]
    facts = [f"at {_name(board.start.cell)}", f"facing {board.start.heading.name}"]
    facts += [f"quarter {way.name} {way.turned(turn).name}" for way in Heading for turn in (1, -1)]
    for cell in cells:
        facts.append(f"{'ice' if cell in board.ice else 'crate' if cell in board.crates else 'clear'} {_name(cell)}")
        facts += [f"floor {_name(cell)}"] * (cell != board.jewel)
        onward = [(way, way.next_to(cell)) for way in Heading]
        facts += [f"next {_name(cell)} {_name(other)} {way.name}" for way, other in onward if other in cells]
    objects = f"{' '.join(map(_name, cells))} - cell {' '.join(way.name for way in Heading)} - way"
    start = " ".join(f"({fact})" for fact in facts)
    return (
        f"(define (problem p) (:domain turtles) (:objects {objects}) (:init {start}) (:goal (at {_name(board.jewel)})))"
    )


def plan(board: Board) -> tuple[int, float]:
    """The plan's length, and the seconds of search alone that the quicker of `SEARCHES` reports."""
    with tempfile.TemporaryDirectory() as folder:

        def downward(*arguments: str) -> str:
            return subprocess.check_output([sys.executable, str(driver()), *arguments], cwd=folder, text=True)

        Path(folder, "domain.pddl").write_text(DOMAIN)
        Path(folder, "problem.pddl").write_text(_problem(board))
        downward("--translate", "domain.pddl", "problem.pddl")
        logs = "".join(downward("output.sas", "--search", search) for search in SEARCHES)
    (length,) = set(re.findall(r"Plan length: (\d+)", logs))
    return int(length), min(map(float, re.findall(r"\] Search time: ([\d.e-]+)s", logs)))
