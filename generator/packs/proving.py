"""Proving par and grade afresh for every printing. Anyone can edit a manifest, so its word is never taken.

A wrong par is refused. A wrong grade is put right, so that old manifests still print if a grade's band is moved.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.babbage.proof import Evidence
from generator.packs.manifest import damaged
from generator.packs.progress import Tracker
from generator.printing.content import Entry, NumberEntry, Rivals, Seat, TableEntry, TurtleEntry
from generator.turtles.grading import grade_of
from solver.errors import InputError
from solver.turtles.rules.board import Board
from solver.turtles.rules.settings import BOOKLET
from solver.turtles.search.solution import Answer, Solution

PROOF_STEPS = 60_000_000  # some seconds, which only a user's own very long board can use up
_GRADING_STEPS = 10_000_000


def proved_grade(board: Board, tracker: Tracker) -> int | None:
    return grade_of(board, tracker.deadline.part(steps=_GRADING_STEPS))


def _search(board: Board, answer: Answer, frog: bool, tracker: Tracker) -> tuple[Answer, Solution]:
    """The same answer with the bound that a search proves for it."""
    from solver.turtles.search.solver import solve

    solution = solve(board, BOOKLET, tracker.deadline.part(steps=PROOF_STEPS), frog=frog)
    tracker.deadline.check("stopped.pack")
    if solution.best and solution.best.cards < answer.lower_bound:
        raise InputError(f"its answer has {answer.cards} cards, and {solution.best.cards} are enough")
    return replace(answer, lower_bound=solution.best.lower_bound if solution.best else 1), solution


def _proved_turtles(entry: TurtleEntry, tracker: Tracker) -> TurtleEntry:
    from solver.turtles.search.optima import optimal_programs

    answer, solution = _search(entry.board, entry.answer, entry.frog, tracker)
    plain = solution.plain.cards if solution.plain and solution.plain.proved else None
    entry = replace(entry, answer=answer, plain_cards=plain, grade=entry.grade and proved_grade(entry.board, tracker))
    if not answer.proved:
        return entry
    optima = optimal_programs(entry.board, BOOKLET, tracker.deadline.part(steps=PROOF_STEPS), frog=entry.frog, cap=0)
    return replace(entry, rivals=Rivals(max(optima.count - 1, 0), optima.complete))


def _proved_table(entry: TableEntry, tracker: Tracker) -> TableEntry:
    from solver.turtles.search.reach import reach

    def proved(seat: Seat, board: Board) -> Seat:
        if seat.answer is None:
            if reach(board, tracker.deadline.part(steps=PROOF_STEPS)).solvable:
                raise InputError(f"{seat.turtle.label} has no answer, but can get home alone")
            return seat._replace(grade=None)
        answer, _ = _search(board, seat.answer, bool(seat.answer.program.function), tracker)
        return Seat(seat.turtle, seat.grade and proved_grade(board, tracker), answer)

    boards = map(entry.layout.alone, entry.layout.players)
    return replace(entry, seats=tuple(map(proved, entry.seats, boards)))


def _proved_numbers(entry: NumberEntry, tracker: Tracker) -> NumberEntry:
    from solver.babbage.search.outcomes import best_chain

    if gap := entry.gap:
        for tile in gap.choices:
            filled = replace(entry.round, grid=entry.round.grid.with_tile(gap.slot, tile))
            if tile != gap.tile and best_chain(filled, deadline=tracker.deadline).cards == len(filled.cards):
                raise InputError(f"the tile {tile} works too")
        filled = replace(entry.round, grid=entry.round.grid.with_tile(gap.slot, gap.tile))
        return replace(entry, grade=Evidence(filled, tracker.deadline).grade)
    evidence = Evidence(entry.round, tracker.deadline)
    if evidence.answer.rank() > entry.chain.rank():
        raise InputError(f"its chain is not the best, which is {evidence.answer}")
    return replace(entry, grade=evidence.grade, rivals=Rivals(evidence.best_chains - 1))


def proved(entries: Sequence[Entry], tracker: Tracker) -> list[Entry]:
    """The same puzzles and answers, with what the searches now prove about them."""
    tracker.begin("checking", len(entries))
    checked: list[Entry] = []
    for number, entry in enumerate(entries, 1):
        try:
            if isinstance(entry, NumberEntry):
                checked.append(_proved_numbers(entry, tracker))
            else:
                checked.append(
                    _proved_table(entry, tracker) if isinstance(entry, TableEntry) else _proved_turtles(entry, tracker)
                )
        except InputError as error:
            raise damaged(number, error.cause) from None
        tracker.advance()
    return checked
