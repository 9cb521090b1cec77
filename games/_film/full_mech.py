from collections.abc import Sequence
from typing import Any

from builder.rules.full_mech.weapons import Weapon
from games._film.contract import Camera, Look, Pose, Poses, Shot, rounded_share
from games.boards.full_mech._table_map import map_context, share_left
from games.files.moments import Moment
from games.referees.full_mech.referee import FullMechReferee
from games.referees.full_mech.state import FullMechState
from games.tabletop._places import FACING_DEGREES, Place

_NO_HARM = (": a miss.", ": 0 damage.")


def _look(weapon: Weapon) -> Look:
    return "laser" if weapon.fires_as_laser else "missile" if weapon.type == "missile" else "shell"


class FullMechCamera(Camera[FullMechReferee, FullMechState]):
    template = "games/full_mech/table/map.html"
    stylesheets = ("games/full_mech/table.css",)
    unseen = ("done", "ready")

    @property
    def has_map(self) -> bool:
        return self.referee.table is not None

    def context(self, state: FullMechState) -> dict[str, Any]:
        return map_context(self.referee, state)

    def _pose(self, place: Place, left: float = 1, is_hurt: bool = False) -> Pose:
        south = self.referee.surface.table.depth - place.y
        return Pose(round(place.x, 2), round(south, 2), place.facing * FACING_DEGREES, left, is_hurt)

    def poses(self, state: FullMechState) -> Poses:
        def pose(unit: str, place: Place) -> Pose:
            left = rounded_share(share_left(self.referee, state, unit))
            return self._pose(place, left, state.units[unit].body != self.referee.undamaged[unit].body)

        return {unit: place and pose(unit, place) for unit, place in state.on_table.places.items()}

    def way(self, before: FullMechState, after: FullMechState, moment: Moment) -> Sequence[Pose]:
        places = [before.place(moment.action["unit"])]
        for step in moment.action.get("path", ()):
            places.append(places[-1].turned(int(step.get("turn", 0))).advanced(step.get("forward", 0)))
        return [self._pose(place) for place in places]

    def _rolls(self, moment: Moment) -> list[tuple[Weapon, str]]:
        """Each weapon of an attack with its line of the log, which it lacks if only the outcome was given."""
        unit = moment.hits[0][0] if moment.hits and moment.action.get("do") == "attack" else None
        weapons = self.referee.unit(unit).weapons if unit else ()
        fired = [(n, weapons[n - 1]) for n in moment.action.get("weapons", ()) if n <= len(weapons)]
        lines = [*moment.lines[1:], *[""] * len(fired)]
        return [
            (weapon, line if line.startswith(f"{weapon.name} {number} ") else "")
            for (number, weapon), line in zip(fired, lines, strict=False)
        ]

    def shots(self, moment: Moment) -> Sequence[Shot]:
        return [
            Shot(unit, target, _look(weapon), bool(damage) and not line.endswith(_NO_HARM))
            for unit, target, damage in moment.hits[:1]
            for weapon, line in self._rolls(moment)
        ]

    def caption(self, moment: Moment) -> Sequence[str]:
        dice = {line for _, line in self._rolls(moment)}
        return [line for line in super().caption(moment) if line not in dice]
