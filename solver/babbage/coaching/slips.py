"""The slips that children make in a sum, and the wrong result that each gives."""

from collections.abc import Iterator

from solver.babbage.rules.tiles import Move, Operation

_OPPOSITES = {
    Operation.ADD: Operation.SUBTRACT,
    Operation.SUBTRACT: Operation.ADD,
    Operation.MULTIPLY: Operation.DIVIDE,
    Operation.DIVIDE: Operation.MULTIPLY,
}
_COUNTED_ON = range(2, 10)  # a child adds these on the fingers


def _in_one_sum(number: int, move: Move) -> Iterator[tuple[str, int]]:
    (tens, ones), operand, right = divmod(number, 10), move.operand or 0, move.arithmetic(number)
    if move.operation in _OPPOSITES and operand:
        yield "wrong_sign", Move(_OPPOSITES[move.operation], operand).arithmetic(number)
    match move.operation:
        case Operation.ADD | Operation.SUBTRACT:
            sign = 1 if move.operation is Operation.ADD else -1
            if not 0 <= ones + sign * (operand % 10) <= 9:
                yield "lost_carry" if sign > 0 else "lost_borrow", right - sign * 10
            if sign < 0 and ones < operand % 10:
                yield "smaller_from_larger", 10 * (tens - operand // 10) + operand % 10 - ones
            if operand in _COUNTED_ON:
                yield "counted_start", right - sign
            if operand % 10 == 0:
                yield "tens_as_ones", number + sign * (operand // 10)
        case Operation.MULTIPLY:
            if tens:
                yield "lost_carry", right - ones * operand // 10 * 10
            yield "added", number + operand
            yield "one_group_short", right - number
        case Operation.DIVIDE:
            yield "rounded_up", -(-number // operand)
            if tens >= operand:
                yield "lost_remainder", 10 * (tens // operand) + ones // operand
            yield "subtracted", number - operand


def slips(number: int, move: Move, sigma: bool = False) -> dict[int, list[str]]:
    """Each wrong result that a slip gives for a line, in range or not, with the names of the slips that give it."""
    once = move.arithmetic(number)
    right = move.arithmetic(once) if sigma else once
    found = [*_in_one_sum(once if sigma else number, move), *[("only_once", once)] * sigma]
    if right >= 10 and right % 10 and move.operation in _OPPOSITES:
        found.append(("swapped_digits", Move(Operation.SWAP).arithmetic(right)))
    wrong: dict[int, list[str]] = {}
    for name, result in found:
        if result != right:
            wrong.setdefault(result, []).append(name)
    return wrong
