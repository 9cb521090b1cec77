"""On the app's table: what one mech sees of another."""

from dataclasses import dataclass

from builder.rules.full_mech._table_figures import FRONT_DEGREES as FRONT_DEGREES
from builder.rules.full_mech._table_figures import NO_COVER_INCHES as NO_COVER_INCHES
from builder.rules.full_mech._table_figures import SIDE_DEGREES as SIDE_DEGREES
from builder.rules.full_mech.combat import Cover
from builder.rules.full_mech.weapons import Arc
from games.referees.full_mech.actions import Attack
from games.tabletop._places import TOLERANCE, Place, Point, bearing, distance, on_the_tape
from games.tabletop._surface import Surface


@dataclass(frozen=True)
class Sight:
    distance: float
    arc: Arc | None
    """None if the target is behind."""
    cover: Cover
    higher: bool
    blocked_by: str | None
    """"block" or "hill"."""

    @property
    def obstacle(self) -> str | None:
        """Why no weapon can fire, to follow the target's name."""
        if self.blocked_by:
            return f"is out of sight behind a {self.blocked_by}"
        return None if self.arc else "is behind, in no arc"

    def attack(self, target: str, weapons: tuple[int, ...] = ()) -> Attack:
        """The attack as players with a tape measure would enter it, if there is no obstacle."""
        terms = {"arc": self.arc or "front", "cover": self.cover, "higher": self.higher}
        return Attack(target=target, weapons=weapons, distance=self.distance, **terms)


def arc_of(place: Place, target: Point) -> Arc | None:
    angle = bearing(place, target)
    if abs(angle) <= FRONT_DEGREES + TOLERANCE:
        return "front"
    if abs(angle) > SIDE_DEGREES + TOLERANCE:
        return None
    return "left" if angle < 0 else "right"


def sight(surface: Surface, place: Place, target: Point) -> Sight:
    kinds, inches = surface.kinds, on_the_tape(distance(place.point, target))
    touched = surface.touched(place.point, target)
    here, there = (surface.under(place.point), surface.under(target)) if touched else ([], [])
    between = {kinds[piece] for piece in touched if piece not in here and piece not in there}
    covers = between | {kinds[piece] for piece in there} if inches > NO_COVER_INCHES else set()
    return Sight(
        distance=inches,
        arc=arc_of(place, target),
        cover="heavy" if "heavy" in covers else "light" if "light" in covers else "none",
        higher=any(kinds[piece] == "hill" for piece in here)
        and all(kinds[piece] != "hill" for piece in there),
        blocked_by="block"
        if any(kinds[p] == "block" for p in touched)
        else "hill"
        if "hill" in between
        else None,
    )
