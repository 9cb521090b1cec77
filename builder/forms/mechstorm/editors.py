from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.http import QueryDict

from builder.forms._filling import FillingEditor
from builder.forms._house_rules.mechstorm import StormRulesEditor
from builder.forms.army import ArmyEditor, LineForm
from builder.forms.editor import Editor, RowKind
from builder.forms.fields import EditorForm, NameField, choice
from builder.models import Item, Refused
from builder.rules import limits
from builder.rules.mechstorm._house_rules import missing_profile, profiles_of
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


class MechstormArmyEditor(FillingEditor, ArmyEditor):
    ROWS = {"units": RowKind(UnitForm, limits.UNITS_AN_ARMY)}
    _ADDING_VERBS = ("add",)

    def __init__(self, item: Item, typed: QueryDict | None = None) -> None:
        super().__init__(item, typed and typed.copy())
        rows = self.row_list("units")
        for key in rows.keys:
            # A name follows the type only while it is the default of the type that the page was drawn with.
            before, now = (self._titles.get(rows._text(key, field)) for field in ("drawn_type", "type"))
            if now and rows._text(key, "name") == before:
                rows.write(key, {"name": now})

    @cached_property
    def _profiles(self) -> dict[str, Profile]:
        """By slug."""
        return {profile.slug: profile for profile in profiles_of(self.house_rules).values()}

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {profile.type: profile.title for profile in self._profiles.values()}

    def make_form(self, form: type[EditorForm], prefix: str | None = None) -> EditorForm:
        made = super().make_form(form, prefix)
        if form is UnitForm:
            # A stored type that the set lacks stays, until the player chooses another.
            kind = self.typed.get(made.add_prefix("type"), "")
            is_missing = kind not in self._titles and kind in self._stored_types
            missing = {kind: missing_profile(kind).title} if is_missing else {}
            made.fields["type"] = choice("Type", (self._titles | missing).items())
        return made

    @cached_property
    def _stored_types(self) -> set[str]:
        return {line.details.get("type", "") for line in self.item.content.lines}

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
            for profile in self._profiles.values()
        ]

    def _fill_prices(self) -> dict[str, int]:
        return {f"add:{card.profile.slug}": card.points for card in self.cards}

    def _fill_names(self, ops: Collection[str]) -> dict[str, str]:
        return {op: self._profiles[op.removeprefix("add:")].title for op in ops}

    def do_add(self, kind: str) -> None:
        """One more of the last line of that type, or else a new line."""
        profile = self._profiles.get(kind)
        if profile is None:
            raise Refused("There is no such type of unit.")
        if not self._count_one_more(reversed(self.row_list("units").keys), "type", profile.type):
            self.add_unit(name=profile.title, type=profile.type)


EDITORS: dict[str, type[Editor]] = {"army": MechstormArmyEditor, "storm-rules": StormRulesEditor}
