"""What a lesson plan says of a round: sums for a child who is the Engine, wrong results to expect, and more to do."""

from collections.abc import Iterator
from functools import partial

from generator.babbage.grades import GRADES
from generator.babbage.nearest_first import nearest_first_completes
from generator.kinds.teaching import Pitfall, WarmUp
from generator.printing.style import Data
from solver.babbage.coaching.marking import move_label
from solver.babbage.coaching.slips import slips
from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import result_of
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Operation
from solver.messages import Message, joined

_CALLED, _FOUND = 3, 2  # the lines that the teacher calls, and those that the class then finds
_MORE = 5  # numbers for a child who has finished
_VAGUE = ("wrong_sign", "swapped_digits")  # these could happen in any sum


def _move(line: Line) -> str:
    return Message("sheet.twice", move=move_label(line.move.label)) if line.sigma else move_label(line.move.label)


def _lines_from(round: Round, number: int) -> Iterator[Line]:
    for slot, tile in round.grid.items():
        for move in tile.moves:
            if (result := result_of(round, number, move)) is not None:
                yield Line(slot, move, result)


def _wrong_sums(round: Round, chain: Chain) -> list[tuple[str, dict[str, object]]]:
    """Each slip's name, with the figures that a phrase about it takes. The most telling come first."""
    befores = chain.start, *(line.result for line in chain.lines)
    found: list[tuple[str, dict[str, object]]] = [
        (
            names[0],
            {"before": f"{before:02}", "move": _move(line), "right": f"{line.result:02}", "wrong": f"{wrong:02}"}
            | {"slip": Message(f"sheet.slip.{names[0]}")},
        )
        for before, line in zip(befores, chain.lines, strict=False)
        for wrong, names in slips(before, line.move, line.sigma).items()
        if 0 <= wrong <= round.largest
    ]
    return sorted(found, key=lambda each: (each[0] in _VAGUE, each[0] != "only_once"))


def pitfalls(round: Round, chain: Chain) -> Iterator[Pitfall]:
    for name, figures in _wrong_sums(round, chain):
        yield Pitfall(name, Message("plan.slip.sum", **figures))


def pitfalls_of_order(round: Round, best: Chain) -> Iterator[Pitfall]:
    if not nearest_first_completes(round, best.cards):
        order = joined(f"{card.number:02}" for card in best.completed)
        yield Pitfall("nearest", Message("plan.slip.nearest", order=order))


def pitfalls_backwards(round: Round, chain: Chain) -> Iterator[Pitfall]:
    """A child who works back to the start may make a move again instead of undoing it."""
    befores = chain.start, *(line.result for line in chain.lines)
    for number, line in reversed(list(enumerate(chain.lines, 1))):
        if (again := result_of(round, line.result, line.move, line.sigma)) not in (None, line.result, *befores):
            figures = {"after": f"{line.result:02}", "right": f"{befores[number - 1]:02}", "wrong": f"{again:02}"}
            yield Pitfall("again", Message("plan.slip.again", line=number, move=_move(line), **figures))


def _staleness(line: Line, chain: Chain, usual: set[Operation]) -> tuple[bool, int, int]:
    """Least for a usual kind of move, then for a new tile, column and sign, and then for the latest column."""
    used = [mark for each in chain.lines for mark in (each.tile, each.tile[0], each.move.operation)]
    repeats = 2 * used.count(line.tile) + used.count(line.tile[0]) + used.count(line.move.operation)
    return line.move.operation not in usual, repeats, -ord(line.tile[0])


def _stroll(round: Round, answer: Chain) -> Chain:
    """Lines from the start that keep clear of its cards and its answer, and favour the answer's kinds of sum."""
    chain, avoided = Chain(round.start), {*(card.number for card in round.cards), *(a.result for a in answer.lines)}
    usual = {Operation.ADD, Operation.SUBTRACT, *(line.move.operation for line in answer.lines)}
    for _ in range(_CALLED + _FOUND):
        met = {round.start, *avoided, *(line.result for line in chain.lines)}
        if len(chain.lines) > _CALLED:  # the card must need both lines
            met.update(line.result for line in _lines_from(round, chain.lines[_CALLED - 1].result))
        if not (fresh := [line for line in _lines_from(round, chain.end) if line.result not in met]):
            break
        turn = chain.end % len(fresh)  # breaks ties differently from week to week
        chain = chain.then(min(fresh[turn:] + fresh[:turn], key=partial(_staleness, chain=chain, usual=usual)))
    return chain


def warm_up(round: Round, answer: Chain, faces: dict[str, Data]) -> WarmUp | None:
    """The class foretells three results, catches the Engine in a slip, and then steers it to a card."""
    chain = _stroll(round, answer)
    called, found = chain.lines[:_CALLED], chain.lines[_CALLED:]
    if not found:
        return None

    def step(name: str, lines: tuple[Line, ...], **figures: object) -> Message:
        calls = joined(Message("plan.engine.call", slot=line.tile, move=_move(line)) for line in lines)
        drops = not round.exact_division and any(line.move.operation is Operation.DIVIDE for line in lines)
        said = Message(f"plan.engine.{name}", calls=calls, **figures)
        return joined([said, Message("sheet.remainder")], "sentences") if drops else said

    start, middle, card = (f"{number:02}" for number in (chain.start, called[-1].result, chain.end))
    results = joined(f"{line.result:02}" for line in called)
    steps = [
        step("predict", called, start=start, results=results),
        *(Message("plan.engine.mend", **figures) for _, figures in _wrong_sums(round, Chain(chain.start, called))[:1]),
        step("write", found, start=middle, card=card),
    ]
    tiles = [(slot, faces[slot]) for slot in sorted({line.tile for line in chain.lines})]
    return WarmUp(
        -len(tiles), Message("plan.engine.ready"), steps, Message("plan.gives.tiles"), {"tiles": tiles, "card": card}
    )


def two_lines_away(round: Round) -> Message | None:
    """A few other numbers that take just two lines from the start, each with one way to make it."""
    firsts = list(_lines_from(round, round.start))
    taken = {round.start, *(line.result for line in firsts), *(card.number for card in round.cards)}
    ways = {last.result: (first, last) for first in reversed(firsts) for last in _lines_from(round, first.result)}
    numbers = sorted(ways.keys() - taken)
    spread = sorted({numbers[(2 * n + 1) * len(numbers) // (2 * _MORE)] for n in range(_MORE) if numbers})
    said = [Message("plan.more.way", number=f"{n:02}", moves=joined(map(_move, ways[n]))) for n in spread]
    return joined(said) if said else None


def look_back(chain: Chain, grade: int | None) -> dict[str, Message]:
    lines, order = chain.lines, [f"{card.number:02}" for card in chain.completed]
    found: dict[str, list[str]] = {
        "ability": [Message("plan.found.line", n=n) for n, line in enumerate(lines, 1) if line.sigma or line.near],
        "bonus": [f"{line.tile}→{line.result:02}" for line in lines if line.bonus],
        "order": order if len(order) > 1 else [],
        "way": [f"{line.result:02}" for line in lines if not line.completes],
    }
    if grade and GRADES[grade].planning:
        del found["bonus"]
    return {name: joined(parts) for name, parts in found.items() if parts}
