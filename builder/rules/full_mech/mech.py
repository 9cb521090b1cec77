"""A mech as its designer chose it. Everything derived from it is in `construction`."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, ValidationInfo, field_validator

from builder.rules import limits
from builder.rules._house_rules import hand_down
from builder.rules._personal import PhotoId, unwritten
from builder.rules.full_mech._figures import Figures
from builder.rules.full_mech._house_rules import FullMechHouseRules, figures_of
from builder.rules.full_mech.weapons import Weapon, _mounted
from builder.rules.records import Name, Notes, Record, whole

MOST_MASS = 200

Shape = Literal["runner", "soldier", "brute", "crawler", "tank"]
SHAPES: tuple[Shape, ...] = get_args(Shape)


class _Chassis(Record):
    """All of a mech that house rules have no say in."""

    name: Name
    mass: Annotated[int, whole(1, MOST_MASS)]
    body: Annotated[int, whole(1, MOST_MASS)]
    armor: Annotated[int, whole(0, MOST_MASS)]
    engine: Annotated[int, whole(0, 20)]
    fcs: Annotated[int, whole(1, MOST_MASS)] = 1
    shape: Shape | None = unwritten(None)
    """How it is drawn. None leaves that to its class."""
    photo: PhotoId = unwritten("")
    notes: Notes = unwritten("")


class Mech(_Chassis, Record):
    house_rules: FullMechHouseRules | None = unwritten(None)
    """It stands before the weapons, which are read under it."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()

    @field_validator("weapons", mode="before")
    @classmethod
    def _under_its_house_rules(cls, weapons: Any, info: ValidationInfo) -> Any:
        if not isinstance(weapons, list | tuple):
            return weapons
        figures = figures_of(info.data.get("house_rules"))
        return [_mounted(weapon, figures) for weapon in weapons]

    @property
    def figures(self) -> Figures:
        return figures_of(self.house_rules)

    def under(self, house_rules: FullMechHouseRules | None) -> Self:
        """The same mech under another set, or None for the standard game. What that lacks is `missing`."""
        if house_rules == self.house_rules:
            return self
        return self.model_validate({**dict(self), "house_rules": house_rules})


def _handed(mech: Any, house_rules: FullMechHouseRules | None) -> Any:
    """A mech or its JSON, under the house rules of the army or question that holds it."""
    return mech.under(house_rules) if isinstance(mech, Mech) else hand_down(mech, house_rules)
