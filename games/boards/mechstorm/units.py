"""A unit as the board shows it."""

from dataclasses import dataclass

from builder.drawing.mechstorm.icons import unit_icon
from builder.rules.mechstorm.profiles import Profile
from games.referees.mechstorm.referee import MechstormReferee
from games.referees.mechstorm.state import StormState, UnitState


@dataclass(frozen=True)
class Shown:
    id: str
    name: str
    profile: Profile
    now: UnitState
    before: UnitState
    photo: str = ""

    @property
    def icon(self) -> str:
        return unit_icon(self.profile.kind)

    @property
    def shield_pips(self) -> list[str]:
        return _pips(self.profile.shields, self.now.shields, self.before.shields)

    @property
    def figure_pips(self) -> list[str]:
        return _pips(self.profile.figures, self.now.figures, self.before.figures)

    @property
    def was_hit(self) -> bool:
        return self.now.strength.total < self.before.strength.total


def _pips(full: int, left: int, before: int) -> list[str]:
    """A class for each box. `hit` went with the latest action."""
    return ["on" if box < left else "hit" if box < before else "off" for box in range(full)]


def shown_units(referee: MechstormReferee, state: StormState, before: StormState) -> dict[str, Shown]:
    return {
        unit: Shown(
            unit, copy.label, copy.unit.profile, state.units[unit], before.units[unit], copy.unit.shown_photo
        )
        for unit, copy in referee.units.items()
    }
