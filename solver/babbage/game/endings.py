"""Looking ahead with the referee, to the end of a round."""

from collections.abc import Hashable, Iterator

from solver.babbage.game.referee import Game
from solver.babbage.game.sheets import Stage


def endings(game: Game) -> Iterator[Game]:
    """The game after each different way of making the choices that are left in the round."""
    seen: set[Hashable] = set()
    waiting = [game]
    while waiting:
        game = waiting.pop()
        key = tuple(
            (s.resolved, s.points, tuple(sorted(s.marks)), s.active, frozenset(s.completed), s.finished)
            for s in game.sheets
        )
        if key in seen:
            continue
        seen.add(key)
        if game.stage is Stage.TAKE:
            waiting += [game.play(take) for take in reversed(game.choices)]
        else:
            yield game
