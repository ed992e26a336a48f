"""The planner against a player that writes each round's best solo chain.

The opponent picks subroutines, activates abilities and takes influence exactly as the planner does, and sees the same
things, so only the chain differs. Everyone writes from the same position, and the order of finishing is drawn by lot.
Each deal is played once with the planner in every seat; the lots go with the seats, so they rotate too.

A shared win counts as its fraction. The games of one deal are not independent, so the 95% interval is a normal
interval over deals, from each deal's mean. The planner was developed on seeds from 1,000,000 up, and the
seeds here count from 0.
"""

import math
import statistics

from joblib import Parallel, delayed

from benchmarks.report import Table
from frogmill import babbage
from frogmill.babbage import Computer

# The opponent, the number of players, and the number of deals.
_MATCHES = [(Computer.BEST_CHAIN, 2, 150), (Computer.BEST_CHAIN, 4, 25), (Computer.GENTLE, 2, 25)]
_QUICK_DEALS = 3


def play_deal(seed: int, players: int, opponent: Computer) -> tuple[float, float]:
    """The planner's share of the wins, and its mean lead over the opponents, with each seat played once."""
    deal = babbage.deal(players, seed=seed)
    wins = lead = 0.0
    for seat, player in enumerate(deal.players):
        seated = deal.against(*(Computer.PLANNER if other == seat else opponent for other in range(players)))
        game = babbage.play_computers(babbage.Game.start(seated))
        scores = game.scores
        wins += (player.name in game.winners) / len(game.winners)
        lead += scores.pop(player.name) - statistics.mean(scores.values())
    return wins / players, lead / players


def _row(opponent: Computer, players: int, deals: int) -> list[str]:
    results = Parallel(n_jobs=-1)(delayed(play_deal)(seed, players, opponent) for seed in range(deals))
    wins, leads = zip(*results, strict=True)
    rate = statistics.mean(wins)
    margin = statistics.NormalDist().inv_cdf(0.975) * statistics.stdev(wins) / math.sqrt(deals)
    interval = f"{max(0, rate - margin):.1%} to {min(1, rate + margin):.1%}" if margin else "no spread"
    figures = [f"{rate:.1%}", interval, f"{1 / players:.0%}", f"{statistics.mean(leads):+.1f}"]
    return [opponent.value, str(players), str(deals * players), *figures]


def run(quick: bool) -> list[Table]:
    columns = ["Opponents", "Players", "Games", "Planner wins", "95% interval", "Even share", "Mean lead, points"]
    rows = [_row(opponent, players, _QUICK_DEALS if quick else deals) for opponent, players, deals in _MATCHES]
    return [Table("Lovelace & Babbage: the planner's tournament", columns, rows)]
