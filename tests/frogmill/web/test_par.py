"""Terminal, paper and page give one par."""

import json

import pytest

import frogmill
from frogmill import turtles
from generator.chance import Chance
from generator.turtles.builders.scatter import random_board
from generator.turtles.request import make_request


@pytest.fixture
def pars(cli, api):
    def of(board):
        terminal = json.loads(cli("turtles", "solve", str(board), "--grade", "--json").stdout)
        (paper,) = json.loads(frogmill.print_pack(frogmill.make_pack([board]), bare).manifest)["puzzles"]
        return [record["par"] for record in (terminal, paper, api("turtles/puzzle", board=paper["id"]))]

    bare = frogmill.PackStyle(cover=False, lessons=False, hints=False, answers=False)
    return of


@pytest.mark.parametrize(
    "board",
    [
        "I#<..#.I/.#.I##I#/..II.##*/I.I.IC.I/.#I...../.#I.C.##/....#.../.....#.#",
        "#.#I.#/..I#.#/II..*./..I##I/I##II#/..I.>.",
    ],
)
def test_a_board_that_takes_13_cards_with_a_short_laser(pars, board):
    assert pars(turtles.read_board(board)) == [12, 12, 12]


def test_random_boards(pars):
    boards = [random_board(Chance(seed), make_request(6, size=(6, 5))) for seed in range(16)]
    found = [pars(board) for board in boards if turtles.check(board).solvable]
    assert len(found) >= 5
    assert [three for three in found if len(set(three)) > 1] == []
