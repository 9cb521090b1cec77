from typing import Any, Literal, Self

from pydantic import InstanceOf, StrictBool, ValidationInfo, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from builder.rules._causes import fault, shown
from builder.rules._house_rules import HouseRules, hand_down, handed_down, in_a_sentence
from builder.rules._personal import unwritten
from builder.rules._phrases import counted
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.game import Game
from builder.rules.mechstorm._house_rules import MechstormHouseRules, missing_profile, profiles_of
from builder.rules.mechstorm.profiles import TYPES, Profile
from builder.rules.mechstorm.rulings import DEFAULT_RULINGS, MechstormRulings
from builder.rules.problems import Problem
from builder.rules.records import Name


def _unknown_type(kind: str) -> str:
    return f"must be {', '.join(map(repr, TYPES))} or a type in house_rules, not {shown(kind)}"


class Unit(Listed):
    type: Name
    """One of `TYPES`, unless house rules add it. Then it is a player's text."""
    house_rules: SkipJsonSchema[InstanceOf[MechstormHouseRules] | None] = handed_down()
    missing: StrictBool = unwritten(False)
    """Its type has gone from the house rules. Owning up to that is what tells it from a typing mistake."""

    @model_validator(mode="after")
    def _is_of_a_known_type(self) -> Self:
        if not (self.missing or self.type in profiles_of(self.house_rules)):
            raise fault(("type",), _unknown_type(self.type))
        return self

    @field_validator("missing")
    @classmethod
    def _only_while_it_is(cls, missing: bool, info: ValidationInfo) -> bool:
        return missing and info.data.get("type") not in profiles_of(info.data.get("house_rules"))

    @property
    def profile(self) -> Profile:
        return missing_profile(self.type) if self.missing else profiles_of(self.house_rules)[self.type]


def report_on(unit: Unit, rulings: MechstormRulings = DEFAULT_RULINGS) -> UnitReport:
    if unit.missing:
        where = in_a_sentence(unit.house_rules)
        message = f"The type “{unit.type}” is not in {where}. Choose another type, or other rules."
        return UnitReport(unit.name, 0, (Problem("error", "missing-type", message, "type"),), "Missing type")
    profile = unit.profile
    many = profile.figures > 1
    figures = f"{profile.figures} {profile.plural if many else profile.type}"
    if profile.own_title:
        figures = f"{profile.title}, {counted(profile.figures, 'figure')}"
    shots = f"{profile.shots} {'shots' if profile.shots.dice else 'shot'}{' each' if many else ''}"
    summary = f'{figures} · {profile.shields} shields · {shots} at {profile.range}"'
    return UnitReport(unit.name, profile.points(rulings), (), summary, " · ".join(profile.actions))


def _enlisted(unit: Any, house_rules: MechstormHouseRules | None) -> Any:
    """JSON must fit the house rules. A `Unit` whose type they lack is marked `missing`."""
    if isinstance(unit, Unit) and unit.house_rules != house_rules:
        return {**dict(unit), "house_rules": house_rules, "missing": True}
    return hand_down(unit, house_rules)


class MechstormArmy(Army[Unit]):
    game: Literal["mechstorm"] = "mechstorm"
    rulings: MechstormRulings = DEFAULT_RULINGS
    house_rules: MechstormHouseRules | None = unwritten(None)

    @field_validator("units", mode="before")
    @classmethod
    def _under_its_house_rules(cls, units: Any, info: ValidationInfo) -> Any:
        if not isinstance(units, list | tuple):
            return units
        return [_enlisted(unit, info.data.get("house_rules")) for unit in units]

    @classmethod
    def from_stored(cls, data: dict[str, Any]) -> Self:
        """A stored army outlives any change to its house rules: it opens, and is not legal."""
        units = [{**dict(unit), "missing": True} for unit in data.get("units", ())]
        return cls.model_validate({**data, "units": units})

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(unit.type for unit in self.units if unit.missing))

    def lacked_under(self, house_rules: HouseRules | None) -> tuple[str, ...]:
        pairs = zip(self.units, self.under(house_rules).units, strict=True)
        return tuple(dict.fromkeys(here.profile.title for here, there in pairs if there.missing))

    def check(self) -> Report:
        return self.priced(tuple(report_on(unit, self.rulings) for unit in self.units))


GAME = Game(
    key="mechstorm",
    title="Mechstorm",
    tagline="Swarms, titans and flyers, with a deck of cards deciding who goes next.",
    army=MechstormArmy,
    rulings=MechstormRulings,
    starting_limit=50,
    house_rules=MechstormHouseRules,
)
