"""What the live screen draws on the map: reach, the path, arcs and bands, and lines of fire."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from builder.rules.full_mech import combat
from builder.rules.full_mech.weapons import Arc
from games.boards.full_mech._table_shots import Shot
from games.boards.full_mech.picks import MatchView
from games.referees.full_mech.aiming import idle_reason
from games.tabletop._drawing import drawn_at, outline_of
from games.tabletop._places import AHEAD, FACING_DEGREES, Place, Point, distance
from games.tabletop._reach import Reach
from games.tabletop._surface import Surface

# The facings, counted from straight ahead, between which each arc lies.
_EDGES: dict[Arc, tuple[int, int]] = {"left": (-3, -1), "front": (-1, 1), "right": (1, 3)}


@dataclass(frozen=True)
class Area:
    outline: str
    corners: tuple[Point, ...]


@lru_cache(maxsize=128)
def _area(
    surface: Surface, start: Place, most: int, turns: int, others: tuple[Point, ...], gap: float
) -> Area:
    area = Reach(surface, start, most, turns, others, gap).area()
    if area.is_empty:
        return Area("", ())
    west, south, east, north = area.bounds
    return Area(outline_of(surface.table, area), ((west, south), (east, north)))


def area_of(reach: Reach) -> Area:
    """It is kept, as every tap of one move draws it again."""
    near = tuple(
        each for each in reach.others if distance(each, reach.start.point) < reach.most + 2 * reach.gap
    )
    return _area(reach.surface, reach.start, reach.most, reach.most_turns, near, reach.gap)


def spot(view: MatchView, place: Place) -> dict[str, Any]:
    at = drawn_at(view.referee.surface.table, place.point)
    return {"at": at, "degrees": place.facing * FACING_DEGREES, "facing": place.facing}


def box(view: MatchView, points: Iterable[Point]) -> str:
    """Round those points, as drawn: left, top, right and bottom. With none, it is the whole table."""
    table = view.referee.surface.table
    xs, ys = zip(*(list(points) or [(0, 0), (table.width, table.depth)]), strict=True)
    return " ".join(
        f"{edge:.1f}" for edge in (min(xs), table.depth - max(ys), max(xs), table.depth - min(ys))
    )


def _curve(arc: Arc, inches: float) -> str:
    start, end = (f"{AHEAD[edge][0] * inches:.2f},{-AHEAD[edge][1] * inches:.2f}" for edge in _EDGES[arc])
    return f"{start}A{inches:g},{inches:g} 0 0 1 {end}"


def fan(view: MatchView) -> dict[str, Any]:
    """The active mech's arcs, facing up, as far as its weapons reach on open ground. A run shortens them."""
    state, active = view.state, view.state.activation
    mounted = enumerate(view.referee.unit(active.unit).weapons, 1)
    weapons = [weapon for number, weapon in mounted if not idle_reason(state, number)]
    lost = view.referee.rulings.band_step * active.ran
    reaches = {
        arc: max((combat.reach(weapon) for weapon in weapons if arc in weapon.arcs), default=0) - lost
        for arc in _EDGES
    }
    ends = range(combat.BAND_INCHES - lost, max(reaches.values()) + 1, combat.BAND_INCHES)
    bands = [inches for inches in ends if inches > 0]
    return {
        "wedges": [(arc, f"M0,0L{_curve(arc, far)}Z") for arc, far in reaches.items() if far > 0],
        "bands": "".join(
            f"M{_curve(arc, end)}" for arc, far in reaches.items() for end in bands if end < far
        ),
        "labels": [inches for inches in bands if inches <= reaches["front"]],
    }


def sight_lines(view: MatchView, shots: list[Shot], chosen: Shot | None) -> list[dict[str, Any]]:
    """To each enemy that can be shot at, and in any case to the chosen one, which is drawn last."""
    table = view.referee.surface.table
    return [
        {
            "to": drawn_at(table, view.state.place(shot.target).point),
            "shot": shot,
            "is_chosen": shot is chosen,
        }
        for shot in sorted(shots, key=lambda shot: shot is chosen)
        if shot is chosen or not shot.why_not
    ]
