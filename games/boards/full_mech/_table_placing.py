"""Placing on the table's screen: whose mechs, where a tap puts one, and how a side lines up."""

from dataclasses import dataclass
from functools import cached_property

from games.boards.full_mech._table_picks import point_in
from games.boards.full_mech.picks import MatchView, picked
from games.referees.contract import Side, side_of
from games.referees.full_mech._placing import FACING_THE_ENEMY, spots
from games.referees.full_mech._setup import GAP_INCHES, ZONE_INCHES
from games.referees.refusals import require
from games.tabletop._places import AHEAD, TOLERANCE, Place, Point, distance

_NUDGES = (0.5, 1, 1.5)
_WIDEST_FILE = 5
_ELBOW_ROOM = 0.8


def _has_room(point: Point, taken: list[Point]) -> bool:
    return all(distance(point, other) >= GAP_INCHES - TOLERANCE / 2 for other in taken)


def snapped(view: MatchView, unit: str, point: Point) -> Point:
    """Into the zone, and clear of a block or a mech that it only grazes. The referee refuses the rest."""
    surface, (x, y) = view.referee.surface, point
    south = 0 if side_of(unit) == "A" else surface.table.depth - ZONE_INCHES
    inside = min(max(y, south), south + ZONE_INCHES)
    if abs(inside - y) > ZONE_INCHES:
        return point
    taken = [place.point for place in view.state.standing_places(but=unit).values()]
    around = (
        (round(x + east * far, 2), round(inside + north * far, 2)) for far in _NUDGES for east, north in AHEAD
    )
    for spot in ((x, inside), *around):
        if (
            south <= spot[1] <= south + ZONE_INCHES
            and surface.is_clear(spot, spot)
            and _has_room(spot, taken)
        ):
            return spot
    return x, inside


def lined_up(view: MatchView, side: Side) -> dict[str, Point]:
    """Abreast at the front of the zone: the mechs that have yet to be placed, or else all of them."""
    referee, places, table = view.referee, view.state.on_table.places, view.referee.surface.table
    units = [unit for unit in referee.ids(side) if not places[unit]] or referee.ids(side)
    taken = [place.point for unit, place in view.state.standing_places().items() if unit not in units]
    free = [spot for spot in spots(referee.surface, side) if _has_room(spot, taken)]
    require(
        len(free) >= len(units), f"There is no room to line up {referee.names[side]}. Place them by hand."
    )
    apart = max(1, min(_WIDEST_FILE, table.width // (len(units) + 1)))
    abreast = min(len(units), int(table.width // apart))
    front = ZONE_INCHES - 0.5 if side == "A" else table.depth - ZONE_INCHES + 0.5

    def beside(others: list[Point]) -> set[Point]:
        return {spot for spot in free for other in others if distance(spot, other) < apart * _ELBOW_ROOM}

    line, crowded = {}, beside(taken)
    for number, unit in enumerate(units):
        wanted = (table.width / 2 + (number % abreast - (abreast - 1) / 2) * apart, front)
        line[unit] = min(free, key=lambda spot: (spot in crowded, distance(spot, wanted)))
        free.remove(line[unit])
        crowded |= beside([line[unit]])
    return line


@dataclass(frozen=True)
class Placing:
    view: MatchView
    sides: tuple[Side, ...]
    """Those that this screen places."""

    @cached_property
    def choosable(self) -> list[str]:
        return [unit for side in self.sides for unit in self.view.referee.ids(side)]

    @cached_property
    def _picked(self) -> str:
        return picked(self.view.picks, "unit", self.choosable, "")

    @cached_property
    def side(self) -> Side:
        unready = (side for side in self.sides if side not in self.view.state.on_table.ready)
        return side_of(self._picked) if self._picked else next(unready, self.sides[0])

    @property
    def name(self) -> str:
        return self.view.referee.names[self.side]

    @property
    def is_ready(self) -> bool:
        return self.side in self.view.state.on_table.ready

    @cached_property
    def places(self) -> dict[str, Place | None]:
        return {unit: self.view.state.on_table.places[unit] for unit in self.view.referee.ids(self.side)}

    @cached_property
    def waiting(self) -> list[str]:
        return [unit for unit, place in self.places.items() if not place]

    @property
    def unit(self) -> str:
        """The one that a tap on the table places. Once all are placed, none is until it is chosen."""
        return self._picked or next(iter(self.waiting), "")

    @property
    def is_placed(self) -> bool:
        return bool(self.places.get(self.unit))

    @property
    def turnable(self) -> str:
        """The chosen mech or, while that is still in hand, the one before it, which was just put down."""
        units = list(self.places)
        so_far = units[: units.index(self.unit) + 1] if self.unit else units[-1:]
        return next((unit for unit in reversed(so_far) if self.places[unit]), "")

    @cached_property
    def proposed(self) -> Place | None:
        """Where the keyboard's cursor or the computer's advice would put it."""
        picks = self.view.picks
        if not (self.unit and (point := point_in(picks.get("to", ""), self.view.referee.surface.table))):
            return None
        now = self.places[self.unit]
        facing = picked(
            picks, "facing", range(len(AHEAD)), now.facing if now else FACING_THE_ENEMY[self.side]
        )
        return Place(*snapped(self.view, self.unit, point), facing)
