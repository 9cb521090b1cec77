from typing import Any

from django import forms

from builder.forms.editor import Editor, RowKind
from builder.forms.fields import EditorForm, NameField, NotesField, PhotoField, WholeNumber, choice, number
from builder.models import Refused
from builder.rules.delayed_damage.card import (
    DAMAGE_TYPES,
    KINDS,
    MOST_CLICKS,
    MOST_HEAT,
    Card,
    Click,
    HeatLevel,
)
from builder.rules.delayed_damage.wear import stepped_down, worn_dial
from builder.rules.game import Game

_FIRST_CLICK = Click(attack=10, defense=21, damage=3, speed=8)
_LENGTH = WholeNumber("Clicks", 1, MOST_CLICKS)


class CardForm(EditorForm):
    name = NameField()
    points = number(Card, "points", "Points")
    kind = choice("Kind", KINDS, strip=True)
    damage_type = choice("Damage type", DAMAGE_TYPES, strip=True)
    range = number(Card, "range", "Range (inches)")
    armor = number(Card, "armor", "Armor", help_text="Comes off each hit.")
    command = forms.BooleanField(
        label="Command", required=False, help_text="An extra order on 3+, each turn."
    )
    abilities = NotesField(
        "Abilities", help_text="Your own words. In a match, you adjust the damage for them."
    )
    heat_limit = number(Card, "heat_limit", "Heat limit", help_text="At this heat it takes no orders.")
    vent = number(Card, "vent", "Vent", help_text="Shed when it starts a turn with no token.")
    photo = PhotoField()
    notes = NotesField()


class ClickForm(EditorForm):
    attack = number(Click, "attack", "Attack")
    defense = number(Click, "defense", "Defense")
    damage = number(Click, "damage", "Damage")
    speed = number(Click, "speed", "Speed")


class HeatLevelForm(EditorForm):
    attack = number(HeatLevel, "attack", "Attack", required=False)
    defense = number(HeatLevel, "defense", "Defense", required=False)
    damage = number(HeatLevel, "damage", "Damage", required=False)
    speed = number(HeatLevel, "speed", "Speed", required=False)

    def clean(self) -> dict[str, Any]:
        return {key: modifier or 0 for key, modifier in self.cleaned_data.items()}


class CardEditor(Editor):
    FORM = CardForm
    ROWS = {"dial": RowKind(ClickForm, MOST_CLICKS, least=1), "heat_dial": RowKind(HeatLevelForm, MOST_HEAT)}
    _SETTINGS = ("wear_length",)
    _KEPT = ("photo", "notes")

    @classmethod
    def blank(cls, game: Game) -> Card:
        dial = worn_dial(_FIRST_CLICK, 4)
        return Card(name="New card", kind="mech", points=50, damage_type="energy", range=10, dial=dial)

    def values_of(self, content: Card) -> dict[str, Any]:
        # Left blank, a modifier of 0 lets the others stand out.
        levels = [{key: modifier or None for key, modifier in level} for level in content.heat_dial]
        return {**content.as_json(), "heat_dial": levels}

    @property
    def wear_length(self) -> str:
        return self.typed.get("wear_length") or "8"

    def _click(self, key: str) -> Click:
        rows = self.row_list("dial")
        form = self.make_form(ClickForm, rows.prefix(key))
        if not form.is_valid():
            raise Refused(f"Mend click {rows.keys.index(key) + 1} first.")
        return Click(**form.cleaned_data)

    def do_step(self, key: str) -> None:
        """Adds a click after this one, with each figure one lower."""
        rows = self.row_list("dial")
        rows._require(key)
        rows.add(stepped_down(self._click(key)).as_json(), after=key)

    def do_append(self, name: str, key: str, new_key: str) -> None:
        """Enter in a grid's last row, whose copy the page has drawn already."""
        if name in self.ROWS:
            rows = self.row_list(name)
            rows._require(key)
            rows.add(rows.values(key), after=key, key=new_key)

    def do_wear(self) -> None:
        rows = self.row_list("dial")
        try:
            length = _LENGTH.clean(self.wear_length)
        except forms.ValidationError as error:
            raise Refused(f"A dial has from 1 to {MOST_CLICKS} clicks.") from error
        first = self._click(rows.keys[0]) if rows.keys else _FIRST_CLICK
        self.typed.setlist("dial", [])
        for click in worn_dial(first, length):
            rows.add(click.as_json())

    def do_heat(self) -> None:
        rows = self.row_list("heat_dial")
        key = rows.add(rows.values(rows.keys[-1]) if rows.keys else {})
        self.focus = f"id_{rows.prefix(key)}-attack"
