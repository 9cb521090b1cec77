from dataclasses import dataclass

from builder.forms.army import ArmyEditor, LineForm
from builder.forms.editor import Editor, RowKind
from builder.forms.fields import NameField, choice
from builder.models import Refused
from builder.rules import limits
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import PROFILES, Profile


class UnitForm(LineForm):
    name = NameField()
    type = choice("Type", ((kind, profile.title) for kind, profile in PROFILES.items()))


@dataclass(frozen=True)
class ProfileCard:
    profile: Profile
    points: int
    taken: int
    fits: bool
    """Whether one more stays within the points limit."""


class MechstormArmyEditor(ArmyEditor):
    ROWS = {"units": RowKind(UnitForm, limits.UNITS_AN_ARMY)}

    @property
    def points_left(self) -> int | None:
        limit = self.army.points_limit
        return None if limit is None else limit - (self.report.points or 0)

    @property
    def cards(self) -> list[ProfileCard]:
        army, left = self.army, self.points_left
        assert isinstance(army, MechstormArmy)
        return [
            ProfileCard(
                profile,
                points := profile.points(army.rulings),
                sum(unit.count for unit in army.units if unit.type == profile.type),
                left is None or points <= left,
            )
            for profile in PROFILES.values()
        ]

    def do_add(self, kind: str) -> None:
        """One more of the last line of that type, or else a new line."""
        profile = next((profile for profile in PROFILES.values() if profile.type == kind), None)
        if profile is None:
            raise Refused("There is no such type of unit.")
        if not self._count_one_more(reversed(self.row_list("units").keys), "type", kind):
            self.add_unit(name=profile.title, type=kind)


EDITORS: dict[str, type[Editor]] = {"army": MechstormArmyEditor}
