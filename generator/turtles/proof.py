"""Proving that a board keeps a grade's promise.

Par must hold under all four rule settings, and two facts let three searches stand for them all. A program that wins
under `adjacent` and `bug` wins under every setting, since a longer laser only melts more and it never bumps. And a
program that wins under `bug` wins under `stay`, so the two `stay` optima are the lowest there are.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from generator.turtles.difficulty import traps
from generator.turtles.grades import Grade, span
from solver.errors import BudgetError
from solver.limits import NEVER, Deadline
from solver.messages import Message
from solver.turtles.geometry.bitboards import bit, cells_of, floor_of, mask, rings
from solver.turtles.rules.board import Board, Cell, Pose, Tile
from solver.turtles.rules.program import Program
from solver.turtles.rules.referee import Run, run
from solver.turtles.rules.settings import ANY_TABLE, BOOKLET, DEFAULT_RULES, Laser, Rules, playable
from solver.turtles.search.reach import reach
from solver.turtles.search.solution import Answer, Optima, Solution

# Each search for a generated board. One that needs more is dropped, at the same point on every machine.
STEPS_FOR_A_DRAFT = NEVER.part(steps=500_000)
_PROGRAMS_LISTED = 100
_NONE: frozenset[tuple[int, int]] = frozenset()


class Proof(NamedTuple):
    """An answer at par that wins at any table, and a shortest program without the frog."""

    answer: Answer
    plain: Answer


def at_any_table(board: Board, program: Program) -> Answer:
    """An optimal program as an answer, once the referee has seen it fit the deck and win under both lasers."""
    Answer.refereed(board, program, BOOKLET, program.cards)
    return Answer.refereed(board, program, playable(ANY_TABLE), program.cards)


def first_jewel(won: Run) -> Cell:
    return next(cell for cell in won.route if cell in won.jewels)


class Facts:
    """What the searches say about one board, each run once and only when asked.

    A question that the budget cannot settle raises `BudgetError`.
    """

    def __init__(self, board: Board, deadline: Deadline = STEPS_FOR_A_DRAFT) -> None:
        self.board = board
        self.deadline = deadline
        self._solutions: dict[tuple[Rules, bool], Solution] = {}
        self._optima: dict[tuple[Rules, bool, int], Optima] = {}
        self._needs: dict[Tile, bool] = {}
        self._traps: dict[tuple[Cell, ...], set[Pose]] = {}

    def solution(self, rules: Rules, frog: bool) -> Solution:
        """The search's result, proved or not."""
        from solver.turtles.search.solver import solve

        if (rules, frog) not in self._solutions:
            self._solutions[rules, frog] = solve(self.board, rules, self.deadline, frog=frog)
        return self._solutions[rules, frog]

    def best(self, rules: Rules = DEFAULT_RULES, frog: bool = False) -> Answer | None:
        """An optimal program, or None if there is proved to be none."""
        solution = self.solution(rules, frog)
        if not solution.status.proved:
            raise self._unsettled()
        return solution.best

    def playable(self, frog: bool) -> Answer | None:
        """The best program that fits one deck and wins at any table."""
        # The search without a deck is quicker, and its answer usually fits.
        answer = self._bump_free(frog)
        return answer if answer is None or answer.fits_deck else self.best(playable(ANY_TABLE), frog)

    def with_function(self, function: str, par: int) -> Answer | None:
        """A playable program that makes par with this function, if there is one."""
        from solver.turtles.search.solver import solve

        best = solve(self.board, playable(ANY_TABLE), self.deadline, function=function).best
        return at_any_table(self.board, best.program) if best and best.cards == par else None

    def par_holds_anywhere(self, frog: bool) -> bool:
        """Whether the best playable program is as short as any, at every table."""
        answer = self.playable(frog)
        return answer is not None and not self.shorter(answer.cards, frog)

    def at_par(self, frog: bool) -> Answer:
        """A shortest program under the booklet's rules, for a solvable board. It wins at any table if any such does."""
        answer = self.playable(frog)
        if answer and self.par_holds_anywhere(frog):
            return answer
        if (booklets := self.solution(BOOKLET, frog).best) is None:
            raise self._unsettled()
        if answer and answer.cards <= booklets.cards:
            return replace(answer, lower_bound=booklets.lower_bound)
        return booklets

    def shorter(self, cards: int, frog: bool) -> Answer | None:
        """A program of fewer cards that wins at some table, if there is one."""
        answers = (self.best(rules, frog) for rules in self._loosest(frog))
        return next((answer for answer in answers if answer and answer.cards < cards), None)

    def needs(self, tile: Tile) -> bool:
        """Whether a solvable board needs ice melted, or a crate pushed."""
        if tile not in self._needs:
            self._needs[tile] = bool(self.board.cells_of(tile)) and not self._solvable(self._petrified(tile))
        return self._needs[tile]

    @cached_property
    def detour(self) -> int:
        """The cards that stone adds to the plain optimum."""
        if not self.board.stone:
            return 0
        return self._plain_cards(self.board) - self._plain_cards(replace(self.board, stone=_NONE))

    def is_open(self) -> bool:
        """Whether a route as short as on an empty board touches no tile."""
        walls = self.board.stone | self.board.ice | self.board.crates
        if not walls:
            return True
        bare = replace(self.board, stone=_NONE, ice=_NONE, crates=_NONE)
        return self._plain_cards(bare) == self._plain_cards(replace(bare, stone=walls))

    def teaches(self, grade: Grade) -> bool:
        """Whether the board needs the tiles that the grade is about."""
        needed = (self.detour >= grade.detour if tile is Tile.STONE else self.needs(tile) for tile in grade.needs)
        return all(needed) if grade.needs or grade.frog else self.is_open()

    def saving(self) -> int:
        """The cards that the frog saves at any table."""
        plain, frog = self.best(), self.playable(frog=True)
        return plain.cards - frog.cards if plain and frog else 0

    def traps(self, answer: Answer) -> set[Pose]:
        """The pushes on or beside an answer's route that ruin the board."""
        if (route := tuple(answer.run.route)) not in self._traps:
            self._traps[route] = traps(self.board, answer.run, self.deadline)
        return self._traps[route]

    def optima(self, rules: Rules, frog: bool, cap: int = 0) -> Optima:
        from solver.turtles.search.optima import optimal_programs

        if (rules, frog, cap) not in self._optima:
            self._optima[rules, frog, cap] = optimal_programs(self.board, rules, self.deadline, frog=frog, cap=cap)
        return self._optima[rules, frog, cap]

    def is_unique(self, frog: bool) -> bool:
        """Whether a board whose par holds at any table has one program that makes it."""
        counts = (self.optima(rules, frog) for rules in self._loosest(frog))
        return all(optima.complete and optima.count == 1 for optima in counts)

    def nearest_jewels(self) -> set[Cell]:
        """Those that are fewest squares away, through stone or round it, and those that alone take the fewest cards."""
        board = self.board
        cards = {cell: self._plain_cards(board.with_jewels({cell})) for cell in board.jewels}
        nearest = {cell for cell in cards if cards[cell] == min(cards.values())}
        for floor in (floor_of(board), floor_of(board, board.stone)):
            found = (ring & mask(board.jewels) for ring in rings(bit(board.start.cell), floor))
            nearest |= cells_of(next(filter(None, found)))
        return nearest

    def nearest_first_fails(self, answer: Answer) -> bool:
        """Whether every program as short as this optimal one, at any table, begins with a jewel that is not nearest."""
        nearest, frog = self.nearest_jewels(), bool(answer.program.function)

        def fails_under(rules: Rules) -> bool:
            optima = self.optima(rules, frog, _PROGRAMS_LISTED)
            listed = optima.complete and optima.count == len(optima.programs)
            return listed and nearest.isdisjoint(first_jewel(run(self.board, each, rules)) for each in optima.programs)

        return first_jewel(answer.run) not in nearest and all(map(fails_under, self._loosest(frog)))

    def band(self, grade: Grade) -> range:
        return grade.band(len(self.board.jewels))

    def caveats(self, grade: Grade) -> Iterator[Message]:
        """How a solvable board falls short of the rest of the grade's promise, cheapest questions first."""
        if self.board.tiles_over_box():
            yield Message("caveat.tiles")
        if (answer := self.playable(grade.frog)) is None:
            yield Message("caveat.deck")
            return
        par = self.at_par(grade.frog).cards
        if par not in self.band(grade):
            yield Message("caveat.band", par=par, band=span(self.band(grade)))
        if rival := self.shorter(par, grade.frog):
            yield Message("caveat.shorter", cards=rival.cards)
        if answer.cards > par:
            yield Message("caveat.longer", cards=answer.cards)

    def _bump_free(self, frog: bool) -> Answer | None:
        """The best program that wins at any table. The proof needs the looser search anyway, and it often has one."""
        loose = self.best(Rules(Laser.ADJACENT) if self.board.ice else DEFAULT_RULES, frog)
        return loose if loose is None or not loose.bumps else self.best(ANY_TABLE, frog)

    def _loosest(self, frog: bool) -> list[Rules]:
        """Between them these allow every optimal program of any table. A plain one never needs a shot to miss."""
        return [Rules(laser) for laser in Laser] if frog and self.board.ice else [DEFAULT_RULES]

    def _petrified(self, tile: Tile) -> Board:
        cells = self.board.cells_of(tile)
        board = self.board
        return replace(board, stone=board.stone | cells, ice=board.ice - cells, crates=board.crates - cells)

    def _plain_cards(self, board: Board) -> int:
        """0 if there is no program."""
        answer = (self if board is self.board else Facts(board, self.deadline)).best()
        return answer.cards if answer else 0

    def _solvable(self, board: Board) -> bool:
        solvable = reach(board, self.deadline).solvable
        if solvable is None:
            raise self._unsettled()
        return solvable

    def _unsettled(self) -> BudgetError:
        return BudgetError(Message("grading.unsettled"))

    def proof(self, grade: Grade) -> Proof | None:
        """None if any part of the promise fails."""
        plain = self.best()
        if plain is None or plain.cards < self.band(grade).start + grade.saving or not self.teaches(grade):
            return None
        if grade.frog:  # the search with a deck is slow, and can make par only where the one without it does
            quick = self._bump_free(frog=True)
            if not quick or quick.cards not in self.band(grade) or plain.cards - quick.cards < grade.saving:
                return None
            if self.shorter(quick.cards, frog=True):
                return None
        answer = None if self.board.tiles_over_box() else self.playable(grade.frog)
        if not answer or answer.cards not in self.band(grade) or self.shorter(answer.cards, grade.frog):
            return None
        return Proof(at_any_table(self.board, answer.program), plain if grade.frog else answer)


def prove(board: Board, grade: Grade, deadline: Deadline = STEPS_FOR_A_DRAFT) -> Proof | None:
    """The proof that a board keeps a grade's promise, or None if it does not or the budget ran out."""
    try:
        return Facts(board, deadline).proof(grade)
    except BudgetError:
        return None
