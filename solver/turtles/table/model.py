"""The table with everything left out that cannot change whether the turtles get home.

- Headings go, because turning is always possible and touches nothing.
- Passing lets the turtles move in any order, so one is *awake* at a time while the rest stay *parked*.
- Walking can be undone, so the awake turtle is an *area*: all the cells that it can walk to. Its own jewel is
  no part of that, because stepping there ends its game.
- Melting never hurts, so all ice in an area is melted. A beam only crosses cells that the turtle could walk
  over, and a bump changes nothing, so neither setting matters.

What is left is pushing a crate, going home, and parking so that another turtle can wake. One card at a time and
three at a time are the same game, since `FLR`, `ZLR`, `LLR` and `RRL` each do the work of one card. Whole
programs are the game without parking: a turtle that wakes must go home before the next one does.

A model can also be made easier than the table, so that failing in it is a proof. Crates can be left out, which
turns their pushes into steps. Turtles can be *ghosts*, which are always awake and neither block nor are blocked.
A ghost's area is everywhere that it might be, on both sides of a crate that has cut the area in two.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from solver.turtles.geometry.bitboards import ROW, around, bit, bits, flood, mask, rings, shifted
from solver.turtles.table.game import TableGame

NOBODY = -1

# The awake seat, each seat's area (0 once it is home), the crates and the ice. Searches store it as plain data.
State = tuple[int, tuple[int, ...], int, int]
# The crates, the ice that nobody can get at, and each seat's room: where it could walk if no turtle were in the way.
Scene = tuple[int, ...]


class Act(Enum):
    WAKE = auto()
    PUSH = auto()
    PARK = auto()
    HOME = auto()


class Move(NamedTuple):
    """`cell` is where the turtle stands afterwards, and `heading` the way that it pushed."""

    act: Act
    seat: int
    cell: int
    heading: int = 0


@dataclass(frozen=True)
class Model:
    """A question about a table: can the turtles of `goal` get home?"""

    floor: int  # the cells without stone
    ice: int
    crates: int
    starts: tuple[int, ...]
    jewels: tuple[int, ...]
    goal: frozenset[int]
    parking: bool
    ghosts: frozenset[int] = frozenset()
    lasting_jewels: int = 0  # of turtles that never move
    order: tuple[int, int] | None = None  # the first of these seats must be home before the second may move

    @classmethod
    def of(cls, game: TableGame) -> Self:
        layout, position = game.layout, game.position
        return cls(
            floor=mask(layout.cells()) & ~mask(layout.stone),
            ice=mask(position.ice),
            crates=mask(position.crates),
            starts=tuple(bit(pose.cell) if pose else 0 for pose in position.poses),
            jewels=tuple(bit(player.jewel) for player in layout.players),
            goal=frozenset(position.seats),
            parking=not game.mode.whole_trips,
        )

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(seat for seat, start in enumerate(self.starts) if start)

    def without(self, seats: frozenset[int]) -> Self:
        """The model with these turtles and their jewels taken off."""
        starts = tuple(0 if seat in seats else start for seat, start in enumerate(self.starts))
        return replace(self, starts=starts, goal=self.goal - seats)

    def with_still(self, seats: frozenset[int]) -> Self:
        """The model in which these turtles pass for ever."""
        floor = self.floor & ~sum(self.starts[seat] for seat in seats)
        return replace(self.without(seats), floor=floor, lasting_jewels=sum(self.jewels[seat] for seat in seats))

    def first_state(self) -> State:
        return self._settled(NOBODY, self.starts, self.crates, self.ice if self.crates else 0)

    def is_won(self, state: State) -> bool:
        return not any(state[1][seat] for seat in self.goal)

    def moves(self, state: State, standing: int) -> Iterator[tuple[Move, State]]:
        """Every move and the state after it. Places to park come nearest to the cell `standing` first."""
        yield from self.deeds(state)
        if places := self.places(state):
            near = [cell for ring in rings(standing & places, places) for cell in bits(ring)]
            yield from (park(state, cell) for cell in (*near, *bits(places - sum(near))))

    def places(self, state: State) -> int:
        """Where the awake turtle may park."""
        awake, areas, _, _ = state
        return areas[awake] if self.parking and awake != NOBODY and self._parked(awake, areas) else 0

    def deeds(self, state: State) -> Iterator[tuple[Move, State]]:
        """The moves other than parking."""
        awake, areas, crates, ice = state
        parked = self._parked(awake, areas)
        jewels = self.lasting_jewels | sum(jewel for jewel, area in zip(self.jewels, areas, strict=True) if area)
        bare = self.floor & ~(crates | ice | parked | jewels)
        for seat, area in enumerate(areas):
            if not area or (self.order and seat == self.order[1] and areas[self.order[0]]):
                continue
            if seat != awake and seat not in self.ghosts:
                if awake == NOBODY:
                    yield Move(Act.WAKE, seat, area), self._settled(seat, areas, crates, ice)
                continue
            if around(area) & self.jewels[seat] & self.floor & ~parked:
                after = (NOBODY if seat == awake else awake), _with(areas, seat, 0), crates, ice
                yield Move(Act.HOME, seat, self.jewels[seat]), after
            for heading in range(4):
                for crate in bits(shifted(area, heading) & crates & shifted(bare, heading ^ 2)):
                    behind = shifted(crate, heading)
                    if all(other != behind for other in areas):
                        after = self._settled(awake, _with(areas, seat, crate), crates ^ crate | behind, ice)
                        yield Move(Act.PUSH, seat, crate, heading), after

    def scene(self, state: State) -> Scene:
        """The state without where in its room each turtle stands. `_thaw` reads no more than this."""
        _, areas, crates, ice = state
        rooms = [flood(area, self.floor & ~crates & ~jewel) for area, jewel in zip(areas, self.jewels, strict=True)]
        for room in rooms:
            ice &= ~room
        return crates, ice, *rooms

    def distance(self, state: State) -> int | None:
        """A guess at the work that is left, or None if some turtle is certain never to get home."""
        awake, areas, crates, ice = state
        waves, _ = self._thaw(areas, crates, ice, self.goal)
        if waves is None:
            return None
        free = self.floor & ~crates & ~self._parked(awake, areas)
        for seat in self.goal:
            if area := areas[seat]:
                waves += 1 if flood(area, free | area) & self.jewels[seat] else 2
        return waves

    def fixed_crates(self) -> int:
        """Crates that can never move."""
        return self._thaw(self.starts, self.crates, self.ice, None)[1]

    def _thaw(
        self, areas: tuple[int, ...], crates: int, ice: int, goal: frozenset[int] | None
    ) -> tuple[int | None, int]:
        """Let every crate that anyone could push vanish, wave after wave, until the goal's jewels are in reach.

        Gives the waves that those turtles waited in all (None if one waits for ever) and the crates that are left.
        """
        reach, waited = list(areas), 0
        while True:
            free, anyone, waiting = self.floor & ~crates, 0, 0
            for seat, jewel in enumerate(self.jewels):
                if reach[seat]:
                    reach[seat] = area = flood(reach[seat], free & ~jewel)
                    anyone |= area
                    waiting += goal is None or (seat in goal and not around(area) & jewel & free)
            if not waiting:
                return waited, crates
            bare = free & ~(ice & ~anyone) & ~self.lasting_jewels
            loose = crates & (
                anyone << 1 & bare >> 1
                | anyone >> 1 & bare << 1
                | anyone << ROW & bare >> ROW
                | anyone >> ROW & bare << ROW
            )
            if not loose:
                return None, crates
            crates ^= loose
            waited += waiting

    def _parked(self, awake: int, areas: tuple[int, ...]) -> int:
        return sum(area for seat, area in enumerate(areas) if seat != awake and seat not in self.ghosts)

    def _settled(self, awake: int, areas: tuple[int, ...], crates: int, ice: int) -> State:
        """The state once the turtles that are awake have spread out and melted what they can."""
        spread, free = list(areas), self.floor & ~crates
        for seat in self.ghosts:
            spread[seat] = flood(areas[seat], free & ~self.jewels[seat])
            ice &= ~spread[seat]
        if awake != NOBODY:
            spread[awake] = flood(areas[awake], free & ~self.jewels[awake] & ~self._parked(awake, areas))
            ice &= ~spread[awake]
        return awake, tuple(spread), crates, ice


def park(state: State, cell: int) -> tuple[Move, State]:
    awake, areas, crates, ice = state
    return Move(Act.PARK, awake, cell), (NOBODY, _with(areas, awake, cell), crates, ice)


def _with(areas: tuple[int, ...], seat: int, area: int) -> tuple[int, ...]:
    return (*areas[:seat], area, *areas[seat + 1 :])
