import click

from frogmill import babbage
from frogmill.cli.common.options import json_option, time_limit_option
from frogmill.cli.common.output import Exit, report_each, show, stop_on_interrupt
from solver.limits import Budget

_HELP = """Advise on a game in progress, or prove the best plan for a solo deal.

GAME is a file as `babbage score` reads it, or - for standard input. The advice is for the next decision: the
subroutine and abilities, the chain, or the influence to take. It uses only what that player can see.

With one player and all four rounds dealt, the answer is the proved best plan for the rest of the game.

\b
Examples:
  frogmill babbage plan game.txt --player Ada
  frogmill babbage plan deal.txt --player Ada --solo
"""


@click.command("plan", help=_HELP)
@click.argument("source", metavar="GAME")
@click.option("--player", metavar="NAME", help="Who to advise.  [default: everyone whose turn it is]")
@click.option("--solo", is_flag=True, help="Plan the whole deal from round 1, as if the player were alone.")
@time_limit_option
@json_option
def command(source: str, player: str | None, solo: bool, time_limit: float, as_json: bool) -> None:
    from solver.babbage.game.players.solo import is_solo_puzzle

    def report(name: str | None) -> Exit:
        if solo or is_solo_puzzle(game):
            with stop_on_interrupt() as stop:
                plan = babbage.plan_solo(game, budget=Budget(seconds=time_limit, stop=stop))
            show(plan, as_json, "babbage.views.game:solo_view")
            return Exit.of(plan.status)
        show(babbage.advise(game, name), as_json, "babbage.views.game:advice_view", game)
        return Exit.PROVED

    game = babbage.load_game(source, box=babbage.load_box())
    player = player and game.sheet(player).name
    if solo:
        game = babbage.Game.start(game.deal.alone(player or game.sheets[0].name))
    names: list[str | None] = [player] if player else [*game.waiting_for] or [None]
    report_each(names, report, as_json)
