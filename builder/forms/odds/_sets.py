"""Picking the house rules of an odds page: none, a set from the hangar, or one that a link spells out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from builder.exchange.reading import Unreadable
from builder.forms._set_choice import set_choices
from builder.forms.odds._set_codes import read_set, write_set
from builder.forms.odds.settings import SettingsForm
from builder.models import Hangar
from builder.models.designs import _house_rules_design_of
from builder.rules._house_rules import STANDARD_NAME
from builder.rules.game import Game

KEY = "rules"
STANDARD = "standard"
ID_AND_CODE = re.compile(r"(?:([a-z0-9]{12})(?:~|\Z))?(.*)", re.DOTALL)


@dataclass(frozen=True)
class SetPick:
    house_rules: Any = None
    """None for the standard game."""
    item_id: str = ""
    """Set for the owner alone."""

    @cached_property
    def code(self) -> str:
        return write_set(self.house_rules) if self.house_rules else STANDARD

    @property
    def ref(self) -> str:
        """Names it in an address, as a mech's does. Empty if it is a stranger's and too long for a code."""
        return "~".join(filter(None, (self.item_id, self.code)))

    @property
    def query(self) -> dict[str, str]:
        return {KEY: self.ref} if self.house_rules else {}


def _resolve(ref: str, hangar: Hangar | None, game: Game) -> SetPick:
    if ref == STANDARD:
        return SetPick()
    found, model = ID_AND_CODE.fullmatch(ref), _house_rules_design_of(game)
    assert found and model and game.house_rules
    item_id, code = found.groups()
    if item_id and hangar and (own := model.objects.filter(hangar=hangar, pk=item_id).first()):
        return SetPick(own.content, item_id)
    if not code:
        raise ValidationError("Those house rules are not in your hangar. Pick others.")
    try:
        return SetPick(read_set(code, game.house_rules))
    except Unreadable as error:
        raise ValidationError(f"The link's house rules cannot be read: {error}. Pick others.") from error


class RuledForm(SettingsForm):
    """It has the field only for a player who has house rules, or whose link names some."""

    _UNCHOSEN: ClassVar[str] = STANDARD_NAME
    """What the page is under until a set is chosen."""
    chosen_set: SetPick | None = None
    under = SetPick()
    """The set in force."""

    def _offer_sets(self, hangar: Hangar | None, game: Game) -> None:
        ref = str(self.query.get(KEY, ""))
        own = set_choices(hangar.id, game)[1:] if hangar else []
        if not (own or ref):
            return
        faults = []
        try:
            self.chosen_set = _resolve(ref, hangar, game) if ref else None
        except ValidationError as error:
            faults.append(error)
        self.under = self.chosen_set or self.under
        options = {"": self._UNCHOSEN} | (
            {} if self._UNCHOSEN == STANDARD_NAME else {STANDARD: STANDARD_NAME}
        )
        options |= own
        self.query[KEY] = option = self.under.item_id or ref
        if faults:
            options[option] = "Pick house rules"
        elif self.under.house_rules:
            options.setdefault(option, f"{self.under.house_rules.name} (from the link)")

        def check(_: str) -> None:
            if faults:
                raise faults[0]

        menu = forms.Select(choices=list(options.items()))
        self.fields[KEY] = forms.Field(label="House rules", required=False, widget=menu, validators=[check])

    @property
    def set_ref(self) -> str:
        """What an address must say of the set. Empty where nobody thought of one."""
        return self.under.ref if self.chosen_set or self.under.house_rules else ""

    def settings(self) -> Iterator[tuple[str, str]]:
        yield from (pair for pair in super().settings() if pair[0] != KEY)
        if self.set_ref:
            yield KEY, self.set_ref
