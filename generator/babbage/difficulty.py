"""A score that orders the puzzles of one grade. It is computed from the answer, and has not been tried on children."""

from collections.abc import Iterator

from solver.babbage.rules.chain import Chain, Line
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Round
from solver.babbage.rules.tiles import Move, Operation
from solver.babbage.search.sheets import SheetAnswer

_PER_LINE = 4
_PER_BLIND_LINE = 6  # it completes nothing, so it is found only by looking two lines ahead
_PER_TRAP = 3
_PER_ABILITY = 5
_RARITY = 6  # divided among the best chains


def effort(number: int, move: Move) -> int:
    """How much work one sum is, from 0 for `=22` to 5 for a division by 7 that leaves a remainder."""
    operand = move.operand or 0
    match move.operation:
        case Operation.ADD | Operation.SUBTRACT:
            ones = number % 10 + (operand % 10 if move.operation is Operation.ADD else -(operand % 10))
            return 1 + (operand > 10 and operand % 10 > 0) + (not 0 <= ones <= 10)
        case Operation.MULTIPLY | Operation.DIVIDE:
            return 2 + (operand > 2) + 2 * leaves_remainder(number, move)
        case Operation.BECOME:
            return 0
    return 1


def leaves_remainder(number: int, move: Move) -> bool:
    return move.operation is Operation.DIVIDE and number % (move.operand or 1) > 0


def with_openings(chain: Chain) -> Iterator[tuple[Chain, Line]]:
    """Each line, after the chain that leads up to it."""
    return ((Chain(chain.start, chain.lines[:index]), line) for index, line in enumerate(chain.lines))


def _traps(round: Round, opening: Chain, line: Line) -> int:
    """The cards that one line could complete here, where the answer does something else."""
    return len({other.completes for other in next_lines(round, opening)} - {None, line.completes})


def difficulty(round: Round, answer: Chain, best_chains: int) -> int:
    score = _RARITY // best_chains
    for opening, line in with_openings(answer):
        score += _PER_LINE + effort(opening.end, line.move) + _PER_TRAP * _traps(round, opening, line)
        score += _PER_BLIND_LINE * (line.completes is None) + _PER_ABILITY * (line.near + line.sigma)
    return score


def sheet_difficulty(answer: SheetAnswer) -> int:
    """There is nothing to plan in a question, so only its sums count, and moves whose results are blank too."""
    sums = sum(_PER_LINE + effort(opening.end, line.move) for opening, line in with_openings(answer.chain))
    return sums + _PER_BLIND_LINE * sum(line.move is None and line.result is None for line in answer.question.lines)
