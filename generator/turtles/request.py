"""What a designer asks of a turtle puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.tiers import CORE, SUPPORT, in_tier
from generator.turtles.grades import ROWS, Grade, between_tiers, grade_numbered, span
from generator.turtles.wishes import Wish
from solver.errors import InputError, LimitError
from solver.messages import Message, joined, listed
from solver.tasks import WRITE, check_task
from solver.turtles.notation.cards import read_function
from solver.turtles.questions.question import Task
from solver.turtles.rules.board import MAX_JEWELS, MAX_SIDE, Tile
from solver.turtles.rules.program import Card, Program
from solver.turtles.rules.settings import BOX_DECK

SMALLEST_SIDE = 2
FUNCTION_CARDS = range(3, 11)  # a shorter function saves too little, and a longer one is hard to see as a pattern
SCREEN_SIDES = {1: 5, 2: 6}  # on a screen the first grades get smaller boards, and so larger pictures
PATH_JEWELS = 3  # on each board of Play's path of several jewels
_ROOMY = 6
_TILE_WORDS = {"stone": Tile.STONE, "ice": Tile.ICE, "crate": Tile.CRATE, "crates": Tile.CRATE}


@dataclass(frozen=True, kw_only=True)
class Request:
    """A grade, narrowed. `saving` is the least that the frog must save, and `wishes` are those of one attempt."""

    grade: Grade
    band: range  # the pars before a designer narrows them
    par: range
    saving: int
    width: int
    height: int
    tiles: tuple[Tile, ...]
    unique: bool
    task: Task | None = None
    jewels: int = 1
    function: str = ""
    gentle: bool = False
    wishes: tuple[Wish, ...] = ()

    @property
    def is_cramped(self) -> bool:
        """Whether the board is small, and smaller than usual."""
        return min(self.width, self.height) < min(_ROOMY, self.grade.side)

    @property
    def is_narrow(self) -> bool:
        """Whether it leaves the builders much less to choose from than the grade does."""
        fewer_pars, other_tiles = 2 * len(self.par) < len(self.band), set(self.tiles) != set(self.grade.tiles)
        return self.is_cramped or fewer_pars or other_tiles or self.saving > self.grade.saving

    @property
    def wall(self) -> Tile | None:
        """What walls are built of. Ice cannot force a push, since it melts."""
        choices = (Tile.STONE, Tile.CRATE) if Tile.CRATE in self.grade.needs else (Tile.STONE, Tile.ICE, Tile.CRATE)
        return next((tile for tile in choices if tile in self.tiles), None)


def make_request(
    grade: int,
    *,
    par: int | range | None = None,
    saving: int | None = None,
    size: int | tuple[int, int] | None = None,
    tiles: Iterable[Tile | str] | None = None,
    unique: bool = False,
    task: str = WRITE,
    jewels: int = 1,
    function: str | None = None,
    gentle: bool = False,
    tier: str | None = None,
) -> Request:
    """Raises `InputError` for options that contradict the grade."""
    row = grade_numbered(grade, tier)
    width, height = _sides(row.side if size is None else size)
    if width * height < row.least_side**2:
        raise InputError(Message("generate.tier_size", grade=in_tier(grade, tier), least=row.least_side))
    most = min(MAX_JEWELS, width * height - 1)
    if not 1 <= jewels <= most:
        raise LimitError(Message("generate.jewels", most=most, jewels=jewels))
    band = between_tiers(row, jewels) if tier == CORE and par is None and function is None else row.band(jewels)
    pars, usual = band if par is None else _par(row, par, jewels), row.tiles
    if gentle:  # only the grade's own tiles, and the easier half of the band
        whole = tier == SUPPORT or (jewels == 2 and row.order)  # it is short already, or the order needs a long route
        pars = pars if whole else pars[: (len(pars) + 1) // 2]
        usual = tuple(tile for tile in usual if tile in (Tile.STONE, *row.needs))
    request = Request(
        grade=row,
        band=band,
        par=pars,
        saving=_saving(row, pars[-1], saving),
        width=width,
        height=height,
        tiles=usual if tiles is None else _tiles(row, tiles),
        unique=unique,
        task=_task(row, task),
        jewels=jewels,
        gentle=gentle,
    )
    return request if function is None else _with_function(request, read_function(function))


def _with_function(request: Request, function: str) -> Request:
    """Its par leaves room for a main row that calls the function often enough to save what it must."""
    grade, cards = request.grade, len(function)
    if not grade.frog:
        raise InputError(Message("generate.function.no_frog", grade=grade.number))
    if Card.FORWARD not in function or not BOX_DECK.fits(Program("", function)) or cards not in FUNCTION_CARDS:
        raise InputError(Message("generate.function.unfit", cards=span(FUNCTION_CARDS)))
    if Card.LASER in function and Tile.ICE not in request.tiles:
        raise InputError(Message("generate.function.no_ice"))
    enough = (calls for calls in range(2, BOX_DECK.frog + 1) if (calls - 1) * cards - calls >= request.saving)
    least = cards + next(enough, request.par.stop)
    if not (pars := range(max(least, request.par.start), request.par.stop)):
        raise InputError(Message("generate.function.no_room", n=cards, saving=request.saving, par=span(request.par)))
    return replace(request, function=function, par=pars)


def _task(grade: Grade, name: str) -> Task | None:
    check_task(name, [*Task, WRITE])
    if not grade.has(task := None if name == WRITE else Task(name)):
        raise InputError(Message("generate.no_shortening", grade=grade.number))
    return task


def _sides(size: int | tuple[int, int]) -> tuple[int, int]:
    width, height = (size, size) if isinstance(size, int) else size
    if not all(SMALLEST_SIDE <= side <= MAX_SIDE for side in (width, height)):
        raise LimitError(Message("generate.size", least=SMALLEST_SIDE, most=MAX_SIDE, width=width, height=height))
    return width, height


def _par(grade: Grade, par: int | range, jewels: int) -> range:
    band = grade.band(jewels)
    wanted = range(par, par + 1) if isinstance(par, int) else par
    if not wanted or wanted.step != 1:
        raise InputError(Message("generate.par_range"))
    if both := range(max(wanted.start, band.start), min(wanted.stop, band.stop)):
        return both
    cause = Message("generate.par", grade=in_tier(grade.number, grade.tier), band=span(band), wanted=span(wanted))
    others = [
        other.number for other in ROWS[grade.tier].values() if any(number in wanted for number in other.band(jewels))
    ]
    raise InputError(Message("generate.try_grades", cause=cause, grades=joined(others, "or")) if others else cause)


def _saving(grade: Grade, par: int, saving: int | None) -> int:
    if saving is None:
        return grade.saving
    if not grade.frog:
        raise InputError(Message("generate.no_frog", grade=grade.number))
    if saving < 0:
        raise InputError(Message("generate.negative_saving", saving=saving))
    most = max(calls * (par - calls) - par for calls in range(BOX_DECK.frog + 1))
    if saving > most:
        raise InputError(Message("generate.large_saving", par=par, most=most, saving=saving))
    return max(saving, grade.saving)


def _tiles(grade: Grade, tiles: Iterable[Tile | str]) -> tuple[Tile, ...]:
    names = [tile.name if isinstance(tile, Tile) else tile for tile in ([tiles] if isinstance(tiles, str) else tiles)]
    if unknown := [name for name in names if name.lower() not in _TILE_WORDS]:
        raise InputError(Message("generate.tile", text=repr(unknown[0])))
    chosen = {_TILE_WORDS[name.lower()] for name in names}
    if missing := [tile.name.lower() for tile in grade.needs if tile not in chosen]:
        raise InputError(
            Message("generate.needs_tiles", grade=grade.number, tiles=listed(missing), promise=grade.promise)
        )
    return tuple(tile for tile in Tile if tile in chosen)
