from collections.abc import Collection
from dataclasses import dataclass

from django.http import QueryDict

from builder.forms._filling import FillingEditor
from builder.forms._house_rules.editor import HouseRulesEditor
from builder.forms.army import ArmyEditor, LineForm
from builder.forms.editor import Editor, RowKind
from builder.forms.fields import NameField, choice
from builder.models import Item, Refused
from builder.rules import limits
from builder.rules.mechstorm.army import MechstormArmy
from builder.rules.mechstorm.profiles import PROFILES, Profile

_TITLES: dict[str, str] = {kind: profile.title for kind, profile in PROFILES.items()}


class UnitForm(LineForm):
    name = NameField()
    type = choice("Type", _TITLES.items())


@dataclass(frozen=True)
class ProfileCard:
    profile: Profile
    points: int
    taken: int
    fits: bool
    """Whether one more stays within the points limit."""


class MechstormArmyEditor(FillingEditor, ArmyEditor):
    ROWS = {"units": RowKind(UnitForm, limits.UNITS_AN_ARMY)}
    _ADDING_VERBS = ("add",)

    def __init__(self, item: Item, typed: QueryDict | None = None) -> None:
        super().__init__(item, typed and typed.copy())
        rows = self.row_list("units")
        for key in rows.keys:
            # A name follows the type only while it is the default of the type that the page was drawn with.
            before, now = (_TITLES.get(rows._text(key, field)) for field in ("drawn_type", "type"))
            if now and rows._text(key, "name") == before:
                rows.write(key, {"name": now})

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

    def _fill_prices(self) -> dict[str, int]:
        return {f"add:{card.profile.type}": card.points for card in self.cards}

    def _fill_names(self, ops: Collection[str]) -> dict[str, str]:
        return {op: _TITLES[op.removeprefix("add:")] for op in ops}

    def do_add(self, kind: str) -> None:
        """One more of the last line of that type, or else a new line."""
        profile = next((profile for profile in PROFILES.values() if profile.type == kind), None)
        if profile is None:
            raise Refused("There is no such type of unit.")
        if not self._count_one_more(reversed(self.row_list("units").keys), "type", kind):
            self.add_unit(name=profile.title, type=kind)


EDITORS: dict[str, type[Editor]] = {"army": MechstormArmyEditor, "storm-rules": HouseRulesEditor}
