"""Forms about one game: a ladder's opponents, an organiser's ruling, and a campaign's damage."""

from collections.abc import Sequence
from typing import Any

from django import forms

from builder.forms.fields import NameField, WholeNumber, _ZeroIfBlank, choice
from builder.rules._names import name_key
from games._damage.contract import Damage
from games.leagues._force import Force, Unit
from games.leagues._terms import RULING_NOTE_LENGTH
from games.models import Pairing, Player


class ChallengeForm(forms.Form):
    """An organiser chooses both players, and a player only the other."""

    def __init__(
        self, data: Any, present: Sequence[Player], me: Player | None, *, chooses_both: bool
    ) -> None:
        super().__init__(data, initial={"a": me.pk if me else None})
        listed = [
            (player.pk, player.name) for player in sorted(present, key=lambda each: name_key(each.name))
        ]
        said = {"required": "Choose a player.", "invalid_choice": "That player has left. Choose another."}
        if chooses_both:
            self.fields["a"] = choice("Player", [("", "Choose…"), *listed], error_messages=said)
        others = [each for each in listed if chooses_both or not me or each[0] != me.pk]
        self.fields["b"] = choice("Opponent", [("", "Choose…"), *others], error_messages=said)


class RulingForm(forms.Form):
    is_forfeit = forms.BooleanField(label="A forfeit: the game was not played", required=False)
    note = NameField("Why (everyone sees this)", most=RULING_NOTE_LENGTH, required=False)

    def __init__(self, data: Any, pairing: Pairing) -> None:
        reported = {pairing.report_a, pairing.report_b} - {""}
        initial = {
            "result": pairing.result or (reported.pop() if len(reported) == 1 else ""),
            "note": pairing.ruling_note,
            "is_forfeit": pairing.is_forfeit,
        }
        super().__init__(data, initial=initial)
        results = ("A", "draw", "B", "void") if pairing.b else ("A", "void")
        options = [(each, pairing.in_words(each)) for each in results]
        said = {"required": "Choose the result."}
        self.fields["result"] = choice("Result", options, strip=True, error_messages=said)


class DamageForm(forms.Form):
    """Each unit's damage in all, with what it brought to the game."""

    def __init__(self, data: Any, before: Force, after: Force, kills: Sequence[int], enemies: int) -> None:
        super().__init__(data)
        self.before, self.enemies = before, enemies
        for unit in before.standing:
            now, key = after.units[unit.index], f"unit{unit.index}"
            self.fields[f"{key}_lost"] = forms.BooleanField(
                label="Destroyed", required=False, initial=now.is_destroyed
            )
            made = kills[unit.index] if kills else 0
            self.fields[f"{key}_kills"] = _ZeroIfBlank("Kills", 0, enemies, initial=made)
            for part in unit.parts:
                label, lost = f"{part.label} lost, of {part.boxes}", now.damage.get(part.key, 0)
                field: WholeNumber = _ZeroIfBlank(label, 0, part.boxes, initial=lost)
                self.fields[f"{key}-{part.key}"] = field

    @property
    def rows(self) -> list[dict[str, Any]]:
        rows = []
        for unit in self.before.standing:
            key = f"unit{unit.index}"
            parts = [self[f"{key}-{part.key}"] for part in unit.parts]
            row = {"unit": unit, "lost": self[f"{key}_lost"], "kills": self[f"{key}_kills"], "parts": parts}
            rows.append(row | {"has_errors": any(bound.errors for bound in parts)})
        return rows

    def clean(self) -> None:
        if not self.errors and (total := sum(self.kills)) > self.enemies:
            raise forms.ValidationError(f"That is {total} kills, and the other side had only {self.enemies}.")

    def _damage_of(self, unit: Unit) -> Damage:
        if unit.is_destroyed:
            return unit.damage
        key = f"unit{unit.index}"
        typed = {part.key: lost for part in unit.parts if (lost := self.cleaned_data[f"{key}-{part.key}"])}
        now = Unit(unit.index, unit.copy, unit.army, typed)
        return now.wrecked if self.cleaned_data[f"{key}_lost"] and not now.is_destroyed else typed

    @property
    def damage(self) -> list[Damage]:
        return [self._damage_of(unit) for unit in self.before.units]

    @property
    def kills(self) -> list[int]:
        return [self.cleaned_data.get(f"unit{unit.index}_kills", 0) for unit in self.before.units]
