"""A whole number game on paper: its rules, the pieces to cut out, the score sheets and the teacher's page."""

import itertools
from collections.abc import Iterator

from generator.babbage.deals import NAMES
from generator.kinds.base import Puzzles
from generator.kinds.chain import WriteChain
from generator.packs.game import best_chains, goes_past, limits_of
from generator.packs.pages.writer import Writer, batches
from generator.printing.style import Data, PackStyle
from solver.babbage.coaching.marking import DEBUG_PENALTY
from solver.babbage.game.rules.deal import INFLUENCES, Deal, Patron, Player
from solver.babbage.game.rules.scoring import MAX_DEBUGS, SUBROUTINE_POINTS
from solver.babbage.notation.ids import round_id
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import BONUS, COLUMNS, ROWS
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import EXTRA_LINES, FIRST_START, ROUNDS, Ability, Round
from solver.babbage.rules.tiles import Tile, TileKind
from solver.messages import Message, joined

_PATRONS_ON_A_PAGE = 20
_EXAMPLE = ("A3", "B1")  # the worked example's tiles, where the board has them
_TAUGHT = {  # by each tile's phrase under paper.game.tiles
    "add": "+-5",
    "multiply": "*/2",
    "swap": "swap",
    "copy": "copy",
    "become": "=22",
}
_DIVIDING = (TileKind.MULTIPLY_DIVIDE, TileKind.DIVIDE)


class _Shown(WriteChain):
    """Words tiles and a chain as a puzzle's are, though the chain may complete no card."""

    def __init__(self, style: PackStyle, chain: Chain | None = None) -> None:
        self.style, self.chain = style, chain or Chain(FIRST_START)


def _add(writer: Writer, deal: Deal, part: str, *texts: str, **content: object) -> None:
    """The names of players and influences are a user's, as are any `texts`. As `items` they get the fonts they need."""
    names = list(_seats(writer, deal).values()), [_influence(writer, name) for name in deal.influences]
    section = "game_key" if part == "key" else "game"
    where = writer.say(f"paper.sections.{section}"), *[writer.say(f"paper.game.{part}.title")] * (part != "key")
    items = [{"caption": name} for name in (*names[0], *names[1], *texts)]
    writer.document.add(f"game-{part}", where, items=items, players=names[0], influences=names[1], **content)


def _seats(writer: Writer, deal: Deal) -> dict[str, str]:
    """How each player's name is printed. Only those that frogmill gave are translated."""
    names = [player.name for player in deal.players]
    ours = tuple(names) == NAMES[: len(names)]
    return {name: writer.say(f"paper.game.seats.{name}") if ours else name for name in names}


def _influence(writer: Writer, name: str) -> str:
    return writer.say(f"paper.game.influences.{name}") if name in INFLUENCES else name


def _ability(writer: Writer, ability: Ability) -> Data:
    return {"name": writer.say(f"round.ability.{ability}"), "text": writer.say(f"paper.game.abilities.{ability}")}


def _round(writer: Writer, number: int) -> str:
    return writer.say("paper.game.round", n=number)


def _holders(deal: Deal, ability: Ability) -> int:
    return sum(card.ability is ability for player in deal.players for card in player.subroutines)


def _rules(writer: Writer, deal: Deal, puzzles: Puzzles) -> None:
    """They teach only the kinds of tile and the abilities that this game has."""
    kinds = {TileKind.MULTIPLY_DIVIDE if tile.kind in _DIVIDING else tile.kind for _, tile in deal.grid(ROUNDS).items()}
    tiles = [
        (_Shown(writer.style).face(tile), writer.say(f"paper.game.tiles.{name}"))
        for name, tile in zip(_TAUGHT, map(Tile.parse, _TAUGHT.values()), strict=True)
        if tile.kind in kinds
    ]
    example = _Shown(writer.style, _example(deal)).lines()
    _add(writer, deal, "rules", tiles=tiles, example=example, unlike_puzzles=goes_past(limits_of(puzzles)))
    _add(writer, deal, "scoring", abilities=[_ability(writer, each) for each in Ability if _holders(deal, each)])


def _example(deal: Deal) -> Chain:
    round, chain = Round(grid=deal.grid(1)), Chain(FIRST_START)
    for slot in _EXAMPLE:
        if line := min(next_lines(round, chain), key=lambda line: line.tile != slot, default=None):
            chain = chain.then(line)
    return chain


def _columns(writer: Writer, deal: Deal) -> list[Data]:
    grid, columns = deal.grid(ROUNDS), []
    for place, name in enumerate(COLUMNS):
        tiles = (grid[f"{name}{row}"] for row in range(1, ROWS + 1))
        dealt = {"round": _round(writer, place), "bonus": writer.say("paper.numbers.bonus", n=BONUS[name])}
        faces = [tile and _Shown(writer.style).face(tile) for tile in tiles]
        columns.append({"name": name, "tiles": faces} | (dealt if BONUS[name] else {}))
    return columns


def _patrons(writer: Writer, deal: Deal) -> Iterator[Data]:
    """Spares are left out where nobody could draw them: no ability is ready in round 1."""

    def card(patron: Patron, round: int, spare: int | None = None) -> Data:
        label = writer.say("paper.game.spare", n=round, place=spare) if spare else _round(writer, round)
        influences = [deal.influences.index(name) for name in patron.influences]
        return {"number": f"{patron.number:02}", "label": label, "spare": bool(spare), "influences": influences}

    for round, dealt in enumerate(deal.rounds, 1):
        yield from (card(patron, round) for patron in dealt.patrons)
    for round, dealt in enumerate(deal.rounds[1:], 2):
        spares = dealt.spares[: _holders(deal, Ability.PRIVATE)]
        yield from (card(patron, round, place) for place, patron in enumerate(spares, 1))


def _sheet(writer: Writer, deal: Deal, player: Player) -> Data:
    """A round has the lines of `extra-lines` too, if the player could have that ability by then."""
    extra = EXTRA_LINES * any(card.ability is Ability.EXTRA_LINES for card in player.subroutines)
    rounds = [
        {"name": _round(writer, round), "lines": deal.lines(round), "extra": extra * (round > 1)}
        | {"start": f"{FIRST_START:02}" if round == 1 else None}
        for round in range(1, ROUNDS + 1)
    ]
    points = {
        "subroutines": SUBROUTINE_POINTS,
        "debugs": [DEBUG_PENALTY] * MAX_DEBUGS,
        "bonuses": [(name, points) for name, points in BONUS.items() if points],
    }
    name = _seats(writer, deal)[player.name]
    return {"player": name, "rounds": rounds, "extra": _ability(writer, Ability.EXTRA_LINES)["name"], **points}


def game(writer: Writer, deal: Deal, puzzles: Puzzles) -> None:
    """What one table needs. Its cards are cut out and its sheets handed round, so it is printed on one side."""
    writer.start_sheet(puzzles)
    writer.document.one_sided = not puzzles
    if writer.style.lessons:
        _rules(writer, deal, puzzles)
    _add(writer, deal, "board", columns=_columns(writer, deal))
    for cards in batches(list(_patrons(writer, deal)), _PATRONS_ON_A_PAGE):
        _add(writer, deal, "patrons", cards=cards)
    hands = [
        [{"number": f"{card.number:02}", **_ability(writer, card.ability)} for card in player.subroutines]
        for player in deal.players
    ]
    _add(writer, deal, "subroutines", hands=hands)
    for player in deal.players:
        _add(writer, deal, "sheet", **_sheet(writer, deal, player))


def _entries(deal: Deal, chain: Chain) -> list[str]:
    """How a player's round 1 is typed in the game file."""
    player = deal.players[0]
    first = {patron.number: patron.influences[0] for patron in deal.rounds[0].patrons}
    numbers = [patron.number for patron in deal.rounds[0].patrons]
    plain = itertools.takewhile(lambda line: numbers.count(line.result) < 2, chain.lines)  # twins need more words
    lines = (f"{line} {first[line.result]}" if line.completes else str(line) for line in plain)
    picked = min(player.subroutines, key=lambda card: any(card.number == line.result for line in chain.lines))
    return [f"{player.name} picks {picked.number:02}", f"{player.name} writes {', '.join(lines) or 'nothing'}"]


def _names(writer: Writer, deal: Deal) -> Iterator[tuple[str, str]]:
    """Each player, influence and ability as the game file has it, and as it is printed."""
    yield from _seats(writer, deal).items()
    yield from ((name, _influence(writer, name)) for name in deal.influences)
    yield from ((ability, _ability(writer, ability)["name"]) for ability in Ability if _holders(deal, ability))


def _answer(writer: Writer, deal: Deal, number: int, round: Round, chain: Chain) -> Data:
    say, shown = writer.say, _Shown(writer.style, chain)
    patrons = joined(f"{patron:02}" for patron in round.patrons)
    facts = [say("paper.numbers.lines", n=round.lines), say("paper.game.key.patrons", numbers=patrons)]
    if added := [shown.face(tile).get("word", tile.label) for tile in deal.rounds[number - 1].column]:
        facts.append(say("paper.game.key.column", name=COLUMNS[number], tiles=joined(added)))
    used = Message("paper.numbers.lines", n=len(chain.lines))
    score = say("paper.game.key.score", n=chain.cards, bonus=chain.bonus, lines=used)
    head = {"name": _round(writer, number), "facts": facts, "id": round_id(round)}
    return head | {"start": f"{round.start:02}", "chain": shown.lines(), "score": score}


def game_key(writer: Writer, deal: Deal, pupil: Writer) -> None:
    """`pupil` holds the game's own pages."""
    first, *_, last = (page["number"] for page in pupil.document.pages if page["layout"].startswith("game-"))
    best = list(best_chains(deal))
    rounds = [_answer(writer, deal, number, *each) for number, each in enumerate(best, 1)]
    renamed = [f"{shown} = {name}" for name, shown in _names(writer, deal) if shown != name]
    names = writer.say("paper.game.key.names", names=joined(renamed)) if renamed else None
    notes = [writer.say("paper.game.key.print", first=first, last=last)]
    notes += [writer.say("paper.game.key.table", n=len(deal.players))] * (len(deal.players) > 1)
    entries = _entries(deal, best[0][1])
    _add(writer, deal, "key", *entries, rounds=rounds, notes=notes, entries=entries, names=names)
