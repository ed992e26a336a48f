"""IDs for questions. They are printed in packs, so nothing here can ever change.

The number packs the task, the programs shown, and last the letter and number of the board's own ID. Each program is
told by how it differs from the one before, since choices are much alike.
"""

from solver import ids
from solver.turtles.notation.ids import Packer, Unpacker, board_from_id, board_id
from solver.turtles.rules.board import Board

_TASKS = ("predict", "choose", "fill", "debug", "shorten")
_BOARDS = "TJ"
_SYMBOLS, _WEIGHTS = ".FLRZX?=", (3, 14, 3, 3, 2, 3, 1, 2)  # a full stop ends the symbols


def _shared(one: str, other: str) -> int:
    """How many symbols both begin with."""
    return sum(one[:length] == other[:length] for length in range(1, min(len(one), len(other)) + 1))


def packed(board: Board, task: str, shown: tuple[str, ...]) -> str:
    packer, before = Packer(), ""
    packer.put_one_of(_TASKS.index(task), len(_TASKS))
    if task == "choose":
        packer.put_one_of(len(shown) - 3, 2)
    for spelt in shown:
        head = _shared(before, spelt)
        tail = _shared(before[head:][::-1], spelt[head:][::-1])
        packer.put_one_of(head, len(before) + 1)
        packer.put_one_of(tail, len(before) + 1 - head)
        for symbol in spelt[head : len(spelt) - tail] + ".":
            packer.put(_SYMBOLS.index(symbol), _WEIGHTS)
        before = spelt
    letter, number = ids.read(board_id(board))
    packer.put_one_of(_BOARDS.index(letter), len(_BOARDS))
    packer.put_one_of(number, number + 1)
    return ids.spell(ids.BOARD_QUESTION, packer.number())


def _next_shown(unpacker: Unpacker, before: str) -> str:
    head = unpacker.take_one_of(len(before) + 1)
    tail, middle = unpacker.take_one_of(len(before) + 1 - head), ""
    while option := unpacker.take(_WEIGHTS):
        middle += _SYMBOLS[option]
    return before[:head] + middle + before[len(before) - tail :]


def unpacked(text: str, name: str) -> tuple[Board, str, tuple[str, ...]]:
    unpacker, shown = Unpacker(ids.read(text)[1]), [""]
    task = _TASKS[unpacker.take_one_of(len(_TASKS))]
    for _ in range(unpacker.take_one_of(2) + 3 if task == "choose" else 1):
        shown.append(_next_shown(unpacker, shown[-1]))
    board = board_from_id(ids.spell(_BOARDS[unpacker.take_one_of(len(_BOARDS))], unpacker.number), name)
    assert isinstance(board, Board)  # its letter says so
    return board, task, tuple(shown[1:])
