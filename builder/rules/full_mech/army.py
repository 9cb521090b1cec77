from typing import Any, Literal, Self

from pydantic import InstanceOf, ValidationInfo, field_validator
from pydantic.json_schema import SkipJsonSchema

from builder._pacing import paced
from builder.rules._house_rules import HouseRules, handed_down
from builder.rules._personal import unwritten
from builder.rules.army import Army, Listed, Report, UnitReport
from builder.rules.full_mech._house_rules import FullMechHouseRules
from builder.rules.full_mech.construction import build
from builder.rules.full_mech.mech import Mech, _handed
from builder.rules.full_mech.rulings import DEFAULT_RULINGS, FullMechRulings
from builder.rules.full_mech.weapons import Weapon
from builder.rules.game import Game, Words


class ListedMech(Mech, Listed):
    house_rules: SkipJsonSchema[InstanceOf[FullMechHouseRules] | None] = handed_down()


def report_on(mech: Mech, rulings: FullMechRulings = DEFAULT_RULINGS) -> UnitReport:
    built = build(mech, rulings)
    facts = {
        "class": built.weight_class,
        "mass_used": built.mass_used,
        "armor_layers": list(built.armor_layers),
        "body_rows": list(built.body_rows),
    }
    return UnitReport(mech.name, built.points, built.problems, built.summary, built.loadout, facts)


class FullMechArmy(Army[ListedMech]):
    game: Literal["full-mech"] = "full-mech"
    rulings: FullMechRulings = DEFAULT_RULINGS
    house_rules: FullMechHouseRules | None = unwritten(None)

    @field_validator("units", mode="before")
    @classmethod
    def _under_its_house_rules(cls, units: Any, info: ValidationInfo) -> Any:
        if not isinstance(units, list | tuple):
            return units
        return [_handed(unit, info.data.get("house_rules")) for unit in units]

    @classmethod
    def from_stored(cls, data: dict[str, Any]) -> Self:
        """A stored army outlives any change to its house rules: it opens, and may not be legal."""
        if not data.get("house_rules"):
            return cls.model_validate(data)
        # A stock design is held as JSON of the standard game. Read first, it is made to fit.
        units = [
            {
                **unit,
                "weapons": [
                    Weapon(**each) if isinstance(each, dict) else each for each in unit.get("weapons", ())
                ],
            }
            for unit in map(dict, data.get("units", ()))
        ]
        return cls.model_validate({**data, "units": units})

    @property
    def missing(self) -> tuple[str, ...]:
        weapons = (weapon for unit in self.units for weapon in unit.weapons if weapon.missing)
        return tuple(dict.fromkeys(f"{weapon.size} {weapon.type}" for weapon in weapons))

    def lacked_under(self, house_rules: HouseRules | None) -> tuple[str, ...]:
        units = zip(self.units, self.under(house_rules).units, strict=True)
        pairs = (pair for here, there in units for pair in zip(here.weapons, there.weapons, strict=True))
        return tuple(dict.fromkeys(here.name for here, there in pairs if there.missing))

    def check(self) -> Report:
        return self.priced(tuple(report_on(unit, self.rulings) for unit in paced(self.units)))


GAME = Game(
    key="full-mech",
    title="Full Mech",
    tagline="Design every ton yourself, then peel the enemy's armor layer by layer.",
    army=FullMechArmy,
    rulings=FullMechRulings,
    words=Words(unit="mech", units="mechs"),
    starting_limit=1000,
    house_rules=FullMechHouseRules,
    has_computer=True,
)
