import csv
import functools
import itertools
import re
from pathlib import Path

import pytest

from solver.turtles.rules.board import Board
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.referee import Event, Stage, play_card, starting_state
from solver.turtles.rules.settings import Bump

CASES = Path(__file__).parents[3] / "cases"
WON, BUG = "won", "bug"


class BruteForce:
    """Every function and every main row, played by the referee, with no pruning but merging equal states."""

    def __init__(self, board, rules):
        self.board, self.rules = board, rules
        self.start = Stage(starting_state(board), board.jewels)
        self.step = functools.cache(self._step)

    def _step(self, state, card):
        if state in (WON, BUG):
            return state
        after, event, _ = play_card(self.board, state.jewels, state.state, Card(card), self.rules.laser)
        if event is Event.BUMPED and self.rules.bump is Bump.BUG:
            return BUG
        return WON if event is Event.WON else Stage(after, state.jewels - {after.pose.cell})

    def states(self):
        seen, todo = {self.start}, [self.start]
        for state in todo:
            for after in {self.step(state, card) for card in "FLRZ"} - seen:
                seen.add(after)
                todo.append(after)
        return seen

    def rows(self, function, most, every=False):
        """The shortest winning main rows of at most `most` cards: all of them, or at least one."""
        deck = self.rules.deck
        if deck and not deck.fits(Program("", function)):
            return []
        layer, seen = {(self.start, ""): [""]}, set()
        for _ in range(most):
            seen |= set(layer)
            following = {}
            for ((state, used), rows), card in itertools.product(layer.items(), "FLRZX" if function else "FLRZ"):
                if deck and used.count(card) + function.count(card) >= deck.counts()[card]:
                    continue
                after = functools.reduce(self.step, function if card == "X" else card, state)
                key = after, "".join(sorted(used + card)) if deck else ""
                if after != BUG and key not in seen and (every or key not in following):
                    following.setdefault(key, []).extend(row + card for row in rows)
            if wins := [row for (state, _), rows in following.items() if state == WON for row in rows]:
                return wins
            layer = following
        return []

    def functions(self, length):
        return map("".join, itertools.product("FLRZ" if self.board.ice else "FLR", repeat=length))

    def plain(self):
        rows = self.rows("", 60)
        return len(rows[0]) if rows else None

    def frog(self, most):
        """The optimum, if it is at most `most`."""
        best = min(self.plain() or most + 1, most + 1)
        for length in range(1, most - 1):
            for function in self.functions(length) if length + 2 < best else ():
                if rows := self.rows(function, best - 1 - length):
                    best = length + len(rows[0])
        return best if best <= most else None

    def programs(self, cards, frog=True):
        """The programs of the optimal length, with each half turn written `LL`."""
        functions = itertools.chain.from_iterable(map(self.functions, range(max(cards - 1, 1) if frog else 1)))
        return {
            half_turns_as_ll(Program(row, function))
            for function in functions
            for row in self.rows(function, cards - len(function), every=True)
        }


def half_turns_as_ll(program):
    return tuple(re.sub("(?<!R)RR(?!R)", "LL", row) for row in (program.main, program.function))


@pytest.fixture(scope="session")
def brute_force():
    return BruteForce


@pytest.fixture(scope="session")
def spelt_alike():
    return half_turns_as_ll


@pytest.fixture(scope="session")
def random_board():
    def make(random, height, width, tiles="....#IC"):
        """A star among the tiles asks for several jewels."""
        jewels, tiles = random.randint(2, 4) if "*" in tiles else 1, tiles.strip("*")
        cells = [random.choice(tiles) for _ in range(height * width - 1 - jewels)]
        cells += [*"*" * jewels, random.choice("^>v<")]
        random.shuffle(cells)
        return Board.from_line("/".join("".join(cells[row * width : (row + 1) * width]) for row in range(height)))

    return make


@pytest.fixture(scope="session")
def cases():
    def read(name):
        with (CASES / f"{name}.tsv").open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    return read
