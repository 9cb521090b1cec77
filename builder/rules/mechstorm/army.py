from typing import Literal

from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.game import Game
from builder.rules.mechstorm.profiles import PROFILES, Profile, UnitType
from builder.rules.mechstorm.rulings import DEFAULT_RULINGS, MechstormRulings


class Unit(Listed):
    type: UnitType

    @property
    def profile(self) -> Profile:
        return PROFILES[self.type]


def report_on(unit: Unit, rulings: MechstormRulings = DEFAULT_RULINGS) -> UnitReport:
    profile = unit.profile
    many = profile.figures > 1
    figures = f"{profile.figures} {profile.plural if many else profile.type}"
    shots = f"{profile.shots} {'shots' if profile.shots.dice else 'shot'}{' each' if many else ''}"
    summary = f'{figures} · {profile.shields} shields · {shots} at {profile.range}"'
    return UnitReport(unit.name, profile.points(rulings), (), summary, " · ".join(profile.actions))


class MechstormArmy(Army[Unit]):
    game: Literal["mechstorm"] = "mechstorm"
    rulings: MechstormRulings = DEFAULT_RULINGS

    def check(self) -> Report:
        return self.priced(tuple(report_on(unit, self.rulings) for unit in self.units))


GAME = Game(
    key="mechstorm",
    title="Mechstorm",
    tagline="Swarms, titans and flyers, with a deck of cards deciding who goes next.",
    army=MechstormArmy,
    rulings=MechstormRulings,
    starting_limit=50,
)
