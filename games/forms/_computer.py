"""The computer's side of a match to come: its level, and an army that is a fair match."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from builder.forms.fields import choice
from builder.rules.game import Game
from games.contenders import Contender
from games.forms.sides import _FAIR, _SAMPLE, LINK, SideForm, samples_of
from games.forms.terms import TermsForm
from games.players._contract import Level

NAME = "Computer"
LEVEL_LINES: dict[Level, str] = {
    "novice": "Closes, faces you and fires. Good for learning the game.",
    "veteran": "Plays the odds, uses cover and range, and gangs up on the weak.",
}


class LevelForm(forms.Form):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        messages = dict.fromkeys(("required", "invalid_choice"), "Choose the novice or the veteran.")
        self.fields["level"] = choice("Level", LEVEL_LINES, initial="novice", error_messages=messages)

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        return [(level, line, level == self["level"].value()) for level, line in LEVEL_LINES.items()]


def _fairest_sample(game: Game, mine: Contender) -> int | None:
    """Of those that could play this army with nothing to agree first, the nearest in points."""
    gaps = {}
    for number, army in enumerate(samples_of(game)):
        terms = TermsForm({"terms-points_limit": ""}, game, [mine, Contender(NAME, army)])
        is_equal = game.has_points or army.size == mine.army.size
        if army.name != mine.army.name and is_equal and terms.is_valid() and not terms.needs_agreeing:
            totals = [total for _, total in terms.totals] or [0]
            gaps[number] = max(totals) - min(totals)
    return min(gaps, key=gaps.__getitem__, default=None)


def with_fair_army(data: QueryDict, game: Game, options: Sequence[tuple[str, str]]) -> QueryDict:
    """Spells out the choice of a fair match: a sample if one fits, or else the player's own army again."""
    if data.get("b-army") != _FAIR:
        return data
    mine = SideForm(data, prefix="a", game=game, options=list(options))
    if not (mine.is_valid() and mine.contender):
        return data
    data = data.copy()
    if (number := _fairest_sample(game, mine.contender)) is not None:
        data["b-army"] = f"{_SAMPLE}{number}"
    else:
        data["b-army"] = mine.cleaned_data["army"]
        data["b-link"] = mine.cleaned_data["link"] if data["b-army"] == LINK else ""
    return data
