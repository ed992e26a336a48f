"""Number puzzles: a round with its best chain, a player's chain line by line, and hints."""

import json
from typing import Annotated, Any

import msgspec

from frogmill import InputError, babbage
from frogmill.babbage import Chain, Line, Move, Round
from frogmill.reading import ROUNDS
from frogmill.web.handlers.exchange import noting
from frogmill.web.handlers.requests import Grade, PuzzleText, Record, Report, Request, Seed
from frogmill.web.handlers.sheets import desk_record
from generator.babbage.grading import grade_round
from solver.babbage.coaching.hint import next_line
from solver.babbage.rules.numbers import LARGEST
from solver.batches import the_only
from solver.limits import Deadline
from solver.messages import Message

RoundSource = PuzzleText | dict[str, Any]  # a round file's text, an ID, or the file's fields
SEARCH_SECONDS = 30.0


class Choice(Request, frozen=True):
    round: RoundSource | None = None
    grade: Grade | None = None
    seed: Seed | None = None
    task: Annotated[str, msgspec.Meta(max_length=40)] = "write"
    missing_tile: bool = False
    add_only: bool = False
    largest: int = LARGEST


class Written(Request, frozen=True):
    """A line as the player chose it. `card` is the index of the card that it completes."""

    tile: str
    move: str
    sigma: bool = False
    card: int | None = None


class Attempt(Request, frozen=True):
    round: RoundSource
    lines: Annotated[tuple[Written, ...], msgspec.Meta(max_length=12)] = ()


def _text(source: RoundSource) -> str:
    try:
        return source if isinstance(source, str) else json.dumps({"round": source})
    except RecursionError:
        raise InputError(Message("page.refusal.unreadable")) from None


def box(request: Request, deadline: Deadline, report: Report) -> Record:
    return babbage.load_box().to_json()


def puzzle(choice: Choice, deadline: Deadline, report: Report) -> Record:
    """What a round leaves out comes from the owner's saved box, as on the command line."""
    notes: list[Record] = []
    if choice.grade and choice.round is None:
        options = {name: getattr(choice, name) for name in ("seed", "task", "missing_tile", "add_only", "largest")}
        (found,) = babbage.generate(choice.grade, **options, jobs=1, stop=deadline.budget.stop)
    elif choice.round is not None and not choice.grade:
        with noting() as notes:
            question = the_only(ROUNDS.read(_text(choice.round), box=babbage.load_box()), "round", None)
        found = grade_round(question, deadline.lasting(SEARCH_SECONDS))
    else:
        raise InputError(Message("page.refusal.round_or_grade"))
    record = found.to_json()
    kept = {name: record[name] for name in ("id", "grade", "round", "missing")}
    if found.sheet:
        kept |= desk_record(found.sheet) | table_record(found.round)
    return kept | {"best": chain_record(found.round, found.answer), "notes": notes}


def round_in(source: RoundSource) -> Round:
    return babbage.read_round(_text(source), box=babbage.load_box())


def _refereed(attempt: Attempt) -> tuple[Round, Chain]:
    round = round_in(attempt.round)
    so_far = Chain(round.start)
    for number, written in enumerate(attempt.lines, 1):
        allowed = {_written(round, line): line for line in babbage.next_lines(round, so_far)}
        if written not in allowed:
            raise InputError(Message("page.refusal.line"), line=number)
        so_far = so_far.then(allowed[written])
    return round, so_far


def hint(attempt: Attempt, deadline: Deadline, report: Report) -> Record:
    round, so_far = _refereed(attempt)
    take_back, line = next_line(round, so_far, deadline.lasting(SEARCH_SECONDS))
    return {"take_back": take_back, "next": line and _line_record(round, line)}


def chain(attempt: Attempt, deadline: Deadline, report: Report) -> Record:
    """The sheet so far, every line that the referee allows next, and how far each number is from the last."""
    round, so_far = _refereed(attempt)
    reach = babbage.reach_map(round.grid, so_far.end, largest=round.largest, exact_division=round.exact_division)
    return {
        **chain_record(round, so_far),
        **table_record(round),
        "allowed_lines": round.allowed_lines,
        "next": [_line_record(round, line) for line in babbage.next_lines(round, so_far)],
        "distances": reach.distances,
    }


def table_record(round: Round) -> Record:
    return {
        "targets": [{"kind": card.kind.value, "number": card.number} for card in round.cards],
        "columns": [_column_record(name, tiles) for name, tiles in round.grid.columns.items()],
    }


def _written(round: Round, line: Line) -> Written:
    card = round.cards.index(line.completes) if line.completes else None
    return Written(tile=line.tile, move=str(line.move), sigma=line.sigma, card=card)


def _line_record(round: Round, line: Line) -> Record:
    return line.to_json() | {"card": _written(round, line).card}


def chain_record(round: Round, chain: Chain) -> Record:
    return chain.to_json() | {"chain": [_line_record(round, line) for line in chain.lines]}


def _column_record(name: str, tiles: tuple[babbage.Tile | None, ...]) -> Record:
    completing = Line(f"{name}1", Move(babbage.Operation.SWAP), 0, babbage.Card(babbage.CardKind.PATRON, 0))
    moves = [[str(move) for move in tile.moves] if tile else [] for tile in tiles]
    return {"name": name, "bonus": completing.bonus, "tiles": moves}
