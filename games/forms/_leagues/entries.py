"""A player's name and list."""

from typing import Any

from django import forms

from builder.forms.fields import choice
from builder.models import Hangar
from games._seasons.entering import is_name_taken
from games.forms._leagues.terms import visible_name
from games.forms.sides import _SAMPLE, LINK, SideForm, army_options
from games.leagues._terms import faults_of, under_rules
from games.models import League, Player

_LATER = "later"


class NameForm(forms.Form):
    name = visible_name("Name")

    def __init__(self, data: Any, league: League, player: Player | None = None) -> None:
        super().__init__(data, initial={"name": player.name if player else ""})
        self.league, self.player = league, player

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if is_name_taken(self.league, name, self.player):
            raise forms.ValidationError(
                f"There is a player called {name} already. Add an initial. "
                "If that is you on another device, an organiser has a link that moves you here."
            )
        return name


class OrganiserForm(forms.Form):
    name = visible_name("Your name")


class ListForm(SideForm):
    """Its `contender` meets the league's terms. With `may_wait` it can be None."""

    def __init__(self, data: Any, league: League, hangar: Hangar | None, *, may_wait: bool) -> None:
        options = army_options(league.game, hangar)
        first = options[0][0]
        waits = may_wait and first.startswith(_SAMPLE)
        initial = {"army": _LATER if waits else first}
        super().__init__(data, prefix="list", game=league.game, options=options, initial=initial)
        self.league = league
        self.faults: list[str] = []
        army = self.fields["army"]
        all_options = [*[(_LATER, "Hand one in later")] * may_wait, *options, (LINK, "Paste a share link…")]
        self.fields["army"] = choice(str(army.label), all_options, error_messages=army.error_messages)

    def clean(self) -> None:
        if self.cleaned_data.get("army") != _LATER:
            super().clean()
        if entry := self.contender:
            army = under_rules(entry.army, self.league.current_rules().army)
            self.faults = faults_of(army, self.league.terms)
            if self.faults:
                points = army.check().points
                price = f" At its prices it has {points} points." * (points != entry.army.check().points)
                self.add_error("army", f"“{army.name}” does not meet the league's terms.{price}")
