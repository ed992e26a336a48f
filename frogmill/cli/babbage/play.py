import sys
from dataclasses import replace
from pathlib import Path

import click

from frogmill import babbage
from frogmill.babbage.games import may_save
from frogmill.cli.babbage.options import Fields, ListCommand, round_options
from frogmill.cli.common.options import seed_option
from generator.babbage.deals import NAMES
from solver.babbage.game.rules.deal import MAX_PLAYERS, name_key
from solver.babbage.notation.round_file import box_from_json
from solver.babbage.rules.numbers import split_list
from solver.babbage.rules.round import ROUNDS
from solver.errors import InputError
from solver.messages import Message

_HELP = """Play a game at the keyboard against computer players.

The game is saved after each round, as `babbage score` reads it. Give that file as GAME to resume, or give a deal from
`babbage grid --deal`. People share the keyboard for the seats that computer players do not have.

\b
Examples:
  frogmill babbage play --name Mia --against gentle
  frogmill babbage play --against gentle,planner --timer
  frogmill babbage play babbage-game.txt
"""


@click.command("play", cls=ListCommand, help=_HELP)
@click.argument("source", metavar="[GAME]", required=False)
@click.option("--name", metavar="NAME", help=f"Your name in a new game.  [default: {NAMES[0]}]")
@click.option(
    "--against",
    multiple=True,
    metavar="PLAYERS",
    help=f"One to three of {', '.join(babbage.Computer)}.  [default: gentle, or as in GAME]",
)
@click.option("--timer/--no-timer", default=None, help="The first to finish leaves the rest a minute.  [default: off]")
@round_options("lines", by_round=True)
@seed_option
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="[default: GAME, or a new babbage-game.txt]"
)
def command(
    source: str | None,
    name: str | None,
    against: tuple[str, ...],
    timer: bool | None,
    fields: Fields,
    seed: int | None,
    save: Path | None,
) -> None:
    from frogmill.cli.babbage.host import GameHost

    if sys.stdin is None:
        raise InputError(Message("command.no_keyboard"))
    computers = split_list(" ".join(against))
    if len(computers) >= MAX_PLAYERS:
        raise click.UsageError(f"--against takes at most {MAX_PLAYERS - 1} players.")
    if source is None:
        box = box_from_json(fields, box=babbage.load_box())
        game = _new_game(name or NAMES[0], computers or [babbage.Computer.GENTLE], seed, box)
    elif name is not None or seed is not None or fields:
        raise click.UsageError("--lines, --name and --seed are for a new game; a GAME brings its own.")
    else:
        game = _resumed(source, computers)
    if save is None and source and game.history and may_save(game, Path(source)):
        save = Path(source)
    if save and not may_save(game, save):
        raise InputError(Message("command.save_elsewhere"), str(save))
    if timer is not None:
        game = replace(game, deal=replace(game.deal, timer=timer))
    GameHost(game, save).host()


def _new_game(name: str, computers: list[str], seed: int | None, box: babbage.Box) -> babbage.Game:
    name = " ".join(name.split())
    others = [other for other in (*NAMES[1:], NAMES[0]) if name_key(other) != name_key(name)]
    deal = babbage.deal([name, *others[: len(computers)]], seed=seed, box=box)
    return babbage.Game.start(deal.against(*computers))


def _resumed(source: str, computers: list[str]) -> babbage.Game:
    if source == "-":
        raise click.UsageError("The players type on standard input, so the GAME cannot come from there.")
    game = babbage.load_game(source, box=babbage.load_box())
    if len(game.deal.rounds) < ROUNDS:
        raise InputError(Message("command.no_cards", round=len(game.deal.rounds) + 1), source)
    drawers = sum(any(card.ability == babbage.Ability.PRIVATE for card in p.subroutines) for p in game.deal.players)
    for number in range(max(2, game.round + (game.stage is not babbage.Stage.PICK)), ROUNDS + 1):
        if len(game.deal.rounds[number - 1].spares) < drawers:
            raise InputError(Message("command.no_spares", round=number), source)
    return replace(game, deal=game.deal.against(*computers)) if computers else game
