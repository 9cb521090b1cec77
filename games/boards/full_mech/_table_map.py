"""The table with its mechs, for `games/full_mech/table/map.html`. Any page may draw it."""

import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache
from math import pi
from typing import Any

from builder.drawing.full_mech.schematic import _picture
from builder.rules._personal import Colours
from games.referees.contract import SIDES, Side, side_of
from games.referees.full_mech._placing import in_words
from games.referees.full_mech._setup import ZONE_INCHES
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.tabletop._drawing import drawn_at, ground
from games.tabletop._places import FACING_DEGREES, FACINGS

# A schematic is about 10 kB and a hundred shapes. Past these, designs of a kind share one, and then none has.
MOST_DESIGNS = 16
MOST_FIGURES = 40
_BASES_ACROSS = 30
_UNPAINTED: dict[Side, Colours] = {
    "A": Colours(main="#f6dfd2", trim="#f98a3c"),
    "B": Colours(main="#d3e3f2", trim="#58b6e8"),
}
_SCHEMATIC = re.compile(r'viewBox="([^"]+)".*?<g [^>]+>(.*)</g>', re.DOTALL)
_GAUGE_LENGTH = 2 * pi * 0.86


@dataclass(frozen=True)
class Figure:
    id: str
    view_box: str
    shapes: str


@dataclass(frozen=True)
class Token:
    id: str
    title: str
    classes: str
    at: str
    degrees: int
    figure: Figure | None
    looks_left: bool
    gauge: str
    """The dashes of the ring that shows what is left of its boxes."""


@lru_cache(maxsize=256)
def _figure(schematic: str) -> Figure:
    [(view_box, shapes)] = _SCHEMATIC.findall(schematic)
    return Figure(f"fm-{hashlib.blake2b(schematic.encode(), digest_size=4).hexdigest()}", view_box, shapes)


def figures_of(referee: FullMechReferee) -> dict[str, Figure]:
    if len(referee.units) > MOST_FIGURES:
        return {}

    def drawn(**simpler: Any) -> dict[str, Figure]:
        return {
            unit: _figure(_picture(copy.unit.model_copy(update=simpler), paint, is_small=True))
            for side in SIDES
            for paint in [referee.armies[side].colours or _UNPAINTED[side]]
            for unit, copy in referee.units.items()
            if side_of(unit) == side
        }

    own = drawn()
    return own if len(set(own.values())) <= MOST_DESIGNS else drawn(weapons=(), engine=4, armor=0)


def share_left(referee: FullMechReferee, state: FullMechState, unit: str) -> float:
    whole = referee.undamaged[unit]
    return referee.strength(state, unit) / (sum(whole.armor + whole.body) or 1)


def _token(referee: FullMechReferee, state: FullMechState, unit: str, figure: Figure | None) -> Token:
    mech, place, left = state.units[unit], state.place(unit), share_left(referee, state, unit)
    is_active = bool(state.active and state.active.unit == unit)
    has_acted = bool(state.to_act and not (mech.ready or is_active or mech.destroyed))
    marks = {
        f"side-{unit[0].lower()}": True,
        "wreck": mech.destroyed,
        "is-active": is_active,
        "has-acted": has_acted,
        "is-hurt": mech.body != referee.undamaged[unit].body,
    }
    facts = (referee.condition(state, unit), f"at {in_words(place)}", *["has acted"] * has_acted)
    return Token(
        id=unit,
        title=f"{referee.label(unit)}: {', '.join(facts)}",
        classes=" ".join(name for name, holds in marks.items() if holds),
        at=drawn_at(referee.surface.table, place.point),
        degrees=place.facing * FACING_DEGREES,
        figure=figure,
        looks_left=place.facing >= FACINGS // 2,
        gauge=f"{left * _GAUGE_LENGTH:.2f} 9",
    )


def map_context(referee: FullMechReferee, state: FullMechState) -> dict[str, Any]:
    table, figures = referee.surface.table, figures_of(referee)
    # The south side is drawn last, as it is the nearer. Wrecks lie under all that stand.
    placed = [unit for side in SIDES[::-1] for unit in referee.ids(side) if state.on_table.places[unit]]
    placed.sort(key=lambda unit: not state.units[unit].destroyed)
    crowding = 1 if figures else 0.45
    return {
        "tabletop": {
            "width": f"{table.width:g}",
            "depth": f"{table.depth:g}",
            "ground": ground(table),
            "zones": [("a", f"{table.depth - ZONE_INCHES:g}"), ("b", "0")] if state.placing else [],
            "zone_depth": ZONE_INCHES,
            "figures": list(dict.fromkeys(figures.values())),
            "tokens": [_token(referee, state, unit, figures.get(unit)) for unit in placed],
            "scale": f"{max(0.5, crowding * max(table.width, table.depth) / _BASES_ACROSS):.2f}",
        }
    }
