"""The field that chooses among a hangar's house rules for one game."""

from collections.abc import Collection
from functools import cache, partial
from typing import Any

from django import forms
from django.db.models import Q

from builder.forms.editor import Editor
from builder.forms.fields import EditorForm
from builder.models import HouseRulesDesign, Item
from builder.models.hangar import HOUSE_RULES_KINDS
from builder.rules._house_rules import STANDARD_NAME
from builder.rules.game import Game

_GONE = {"invalid_choice": "Those house rules are no longer in your hangar. Choose others."}


def set_choices(
    hangar_id: int | None, game: Game, in_use: Collection[str | None] = ()
) -> list[tuple[str, str]]:
    """Ids and names. The standard game's id is empty, and a set in the bin stands only if it is `in_use`."""
    wanted = Q(deleted=None) | Q(pk__in=[each for each in in_use if each and each.isalnum()])
    own = Item.objects.filter(wanted, hangar_id=hangar_id or 0, game_key=game.key, kind__in=HOUSE_RULES_KINDS)
    rows = own.order_by("name_key", "created").values_list("pk", "name", "deleted")
    return [
        ("", STANDARD_NAME),
        *((key, f"{name}{' (in the bin)' * bool(binned)}") for key, name, binned in rows),
    ]


def set_field(hangar_id: int | None, game: Game, in_use: Collection[str | None] = ()) -> forms.Field:
    """It asks the database only when it is drawn, or has a set to check."""
    choices = cache(partial(set_choices, hangar_id, game, in_use))
    return forms.ChoiceField(label="House rules", choices=choices, required=False, error_messages=_GONE)


class ChoosingEditor(Editor):
    """The editor of something that chooses its set, in a game that has them."""

    def make_form(self, form: type[EditorForm], prefix: str | None = None) -> EditorForm:
        made = super().make_form(form, prefix)
        if form is self.FORM and self.item.game.house_rules:
            in_use = (self.item.content.house_rules, self.typed.get("house_rules"))
            made.fields["house_rules"] = set_field(self.item.hangar_id, self.item.game, in_use)
        return made

    @property
    def has_sets(self) -> bool:
        """A player who has none is not asked."""
        field: Any = self.form.fields.get("house_rules")
        return bool(field) and (len(list(field.choices)) > 1 or "house_rules" in self.form.errors)

    @property
    def chosen_set(self) -> HouseRulesDesign | None:
        """As typed, even while something else cannot be saved."""
        key = self.typed.get("house_rules", "")
        found = self.item.designs([key]).get(key) if key.isalnum() else None
        return found if isinstance(found, HouseRulesDesign) else None

    @property
    def house_rules(self) -> Any:
        return self.chosen_set and self.chosen_set.content
