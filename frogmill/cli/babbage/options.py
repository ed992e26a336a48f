"""Options that describe a Lovelace & Babbage round. They reach a command as `fields`, the keys of a round file."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import click

from frogmill import babbage
from frogmill.cli.common.options import Option, grouped
from frogmill.reading import ROUNDS
from solver.babbage.game.rules.deal import Computer
from solver.babbage.notation.missing_tile import Question
from solver.babbage.notation.round_file import amend, amend_question, parse_columns
from solver.errors import InputError

Fields = dict[str, Any]

ROUND_HELP = (
    "ROUND is a TOML file, - for standard input, a puzzle ID, the name of a shipped puzzle such as example, "
    "or a pack's puzzle by its number: pack.json:3, pack.json:B3 or pack.json:support-3. "
    "The options change what it says, or describe the whole round without it."
)

_OPTIONS = {
    "start": click.option("--start", metavar="N", help="The number before the first line.  [default: 55]"),
    "patrons": click.option(
        "--patrons", "--patron", "patrons", multiple=True, metavar="LIST", help="The face-up patrons, such as 60,13."
    ),
    "subroutine": click.option("--subroutine", metavar="N", help="Your subroutine's number."),
    "lines": click.option("--lines", metavar="N", help="Lines on the sheet.  [default: 5, or the saved box's]"),
    "grid": click.option(
        "--column",
        "grid",
        multiple=True,
        metavar="TILES",
        help='A column, such as "C: +-17 */4 =22 copy". Repeat for more.',
    ),
    "abilities": click.option(
        "--ability",
        "--abilities",
        "abilities",
        multiple=True,
        metavar="LIST",
        help="Active abilities: near, sigma, extra-lines.",
    ),
    "private_patron": click.option("--private-patron", metavar="N", help="The patron that the ability private drew."),
    "jammed": click.option("--jammed", metavar="N", help="Lines lost to opponents' jam."),
    "largest": click.option("--largest", metavar="N", help="Allow no result above this.  [default: 99]"),
    "exact_division": click.option("--exact-division", is_flag=True, help="Allow no division that leaves a remainder."),
}
_LINES_BY_ROUND = click.option(
    "--lines",
    metavar="N",
    help="Lines on the sheet. A game's may go by round: 5,6,7,7 or 5-7.  [default: 5, or your box's]",
)
_NUMBERS = re.compile(r"[\d,;，、]+")
_TILE = r"(?:[-+*/=x±×÷−]{1,3}\d{1,2}|swap|copy|_)"
_LISTS = {  # the words that carry on each option's list
    **dict.fromkeys(("--patrons", "--patron", "--lines"), _NUMBERS),
    **dict.fromkeys(("--ability", "--abilities"), re.compile(f"(?i)(?:{'|'.join(babbage.Ability)}|extra|lines|,)+")),
    **dict.fromkeys(("--column", "--from"), re.compile(f"(?i)(?:{_TILE}|,)+")),
    **dict.fromkeys(("--use", "--avoid"), re.compile(f"(?i)(?:{_TILE}|[a-e][1-4]?)(?:,.*)?")),
    "--against": re.compile(f"(?i)(?:{'|'.join(Computer)}|,)+"),
    "--order": re.compile(r"(?i)(?:[\d,;，、]|subroutine|private)+"),
    "--weights": re.compile(r"\w+[=:]\d+(?:,.*)?"),
    "--reach": re.compile(r"\d[-–\d,;，、]*"),
}

add_only_option = click.option("--add-only", is_flag=True, help="Use only tiles that add and subtract.")
weights_option = click.option(
    "--weights",
    multiple=True,
    callback=lambda _, __, lists: ",".join(lists) if lists else None,
    metavar="LIST",
    help='Go for points, with cards worth "60=3,subroutine=4". Other cards are worth 1.',
)


class ListCommand(click.Command):
    """A command that reads `--patrons 60 13 88` as one list, though the shell has split it, and `-7` as no option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for word in args:
            more = _LISTS.get(joined[-2]) if len(joined) > 1 else None
            if more and more.fullmatch(word):
                joined[-1] += f" {word}"
            else:
                joined.append(f" {word}" if re.match(r"-\d", word) else word)
        return super().parse_args(ctx, joined)


def round_options(*names: str, by_round: bool = False) -> Option:
    """The options for these keys of a round file, or for all of them. `by_round` is for a whole game's lines."""
    options = _OPTIONS | {"lines": _LINES_BY_ROUND} if by_round else _OPTIONS
    return grouped("fields", _fields, **{name: options[name] for name in names or options})


def _fields(grid: tuple[str, ...] = (), **values: Any) -> Fields:
    given = {name: value for name, value in values.items() if value not in (None, (), False)}
    given |= {name: " ".join(value) for name, value in given.items() if isinstance(value, tuple)}
    return given | ({"grid": parse_columns(grid)} if grid else {})


def chosen_round(source: str | None, fields: Fields) -> babbage.Round:
    """The round that a command's one ROUND, if any, and its options describe."""
    box = babbage.load_box()
    if source is None:
        return babbage.round_from_json(fields, box=box)
    return amend(babbage.load_round(source, box=box), fields)


def chosen_rounds(sources: Sequence[str], fields: Fields) -> Iterator[tuple[str | None, Question] | InputError]:
    """The same for any number of ROUNDs, each with its source. A missing-tile puzzle keeps its blank."""
    if not sources:
        yield None, chosen_round(None, fields)
    box = babbage.load_box()
    for source in sources:
        for round in ROUNDS.load(source, box=box):
            try:
                yield round if isinstance(round, InputError) else (source, amend_question(round, fields))
            except InputError as error:
                yield error.at(source)
