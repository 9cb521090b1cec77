"""A mech under house rules, as it is edited. One of the standard game is a plain `Mech` throughout."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from builder.models._pointing import Pointing
from builder.rules import limits
from builder.rules.full_mech.mech import Mech, _Chassis
from builder.rules.full_mech.weapons import Weapon, _Mounting
from builder.rules.game import Game
from builder.rules.records import Record


def _as_chosen(weapon: Weapon) -> _Mounting:
    return _Mounting.model_validate(weapon.model_dump(include=set(_Mounting.model_fields)))


class Blueprint(Pointing, _Chassis):
    """Its weapons are held to no figures, so that it outlives any change to its set."""

    weapons: Annotated[tuple[_Mounting, ...], Field(max_length=limits.WEAPONS_A_MECH)] = ()

    @classmethod
    def of(cls, mech: Any, house_rules: str | None) -> "Self | Mech":
        """The content of a `Mech` or a `Blueprint`, pointing at that set or at none."""
        weapons = [_as_chosen(each) if isinstance(each, Weapon) else each for each in mech.weapons]
        keys = {key: getattr(mech, key) for key in _Chassis.model_fields}
        return (cls if house_rules else Mech).model_validate(
            {**keys, "house_rules": house_rules, "weapons": weapons}
        )

    @property
    def design_ids(self) -> set[str]:
        return {self.house_rules} if self.house_rules else set()

    def spelled_out(self, game: Game, designs: Mapping[str, Record]) -> Mech:
        return Mech.model_validate(
            {**dict(self), "house_rules": self.house_rules and designs[self.house_rules]}
        )

    def repointed(self, ids: Mapping[str, str]) -> Any:
        return self.of(self, ids.get(self.house_rules or ""))
