"""The whole number game that a pack may hold: a user's own, or one dealt for the kit."""

from collections.abc import Iterator
from dataclasses import replace

from generator.babbage.builders.stock import Arithmetic
from generator.babbage.deals import completed, deal
from generator.kinds.base import Puzzles
from generator.kinds.chain import WriteChain
from generator.packs.manifest import Pack, puzzles_of
from generator.printing.style import PackStyle
from solver.assumptions import assume
from solver.babbage.game.rules.deal import MAX_PLAYERS, Deal
from solver.babbage.game.rules.referee import Game
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import DEFAULT_BOX, FIRST_START, Box, Round
from solver.babbage.search.outcomes import best_chain
from solver.limits import NEVER, Deadline
from solver.messages import Message

_SEEDS = 10**18  # as many as a game file can hold


def own_game(game: Game | Deal, seed: int, source: str) -> Deal:
    """The game as it was before anyone played, with every card that four rounds need."""
    if isinstance(game, Game) and game.history:
        assume(Message("pack.game.from_the_start"), source)
    given = (game.deal if isinstance(game, Game) else game).against()
    if (whole := completed(given, seed)) != given:
        assume(Message("pack.game.completed"), source)
    return whole


def limits_of(puzzles: Puzzles) -> Arithmetic:
    """What all the number puzzles keep to."""
    if not (rounds := [puzzle.round for puzzle in puzzles if isinstance(puzzle, WriteChain)]):
        return Arithmetic()
    adds = Arithmetic(add_only=True).suits
    return Arithmetic(
        add_only=all(adds(tile) for round in rounds for _, tile in round.grid.items()),
        largest=max(round.largest for round in rounds),
        exact_division=all(round.exact_division for round in rounds),
    )


def goes_past(limits: Arithmetic) -> bool:
    """Whether a whole game, whose rules have no such limits, asks more of a child."""
    return limits.largest < LARGEST or limits.exact_division


def kit_game(seed: int, box: Box, limits: Arithmetic, players: int = MAX_PLAYERS) -> Deal:
    if goes_past(limits):
        assume(Message("pack.game.whole_range"))
    return deal(players, seed=seed % _SEEDS, box=box, add_only=limits.add_only)


def restyled(pack: Pack, style: PackStyle, box: Box = DEFAULT_BOX) -> Pack:
    """The pack ready to print in this style. Beside puzzles, a game comes with the kit, and goes when the kit does."""
    seed, game = pack.seed or 0, pack.deal
    if pack.puzzles and pack.style.kit and not style.kit:
        game = None
    elif game:
        game = completed(game, seed)  # a manifest may have been edited
    elif style.kit and any(puzzle["game"] == "babbage" for puzzle in pack.puzzles):
        game = kit_game(seed, box, limits_of(puzzles_of(pack)))
    return replace(pack, style=style, deal=game)


def best_chains(deal: Deal, deadline: Deadline = NEVER) -> Iterator[tuple[Round, Chain]]:
    """Each round's patrons alone, and their proved best chain from where that of the round before ended."""
    start = FIRST_START
    for number, dealt in enumerate(deal.rounds, 1):
        patrons = tuple(patron.number for patron in dealt.patrons)
        round = Round(start=start, lines=deal.lines(number), patrons=patrons, grid=deal.grid(number))
        chain = best_chain(round, deadline=deadline)
        yield round, chain
        start = chain.end
