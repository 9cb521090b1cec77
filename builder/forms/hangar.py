from django import forms

from builder.forms.fields import choice
from builder.models.kinds import KINDS
from builder.rules import limits
from builder.rules.table import GAMES

_SORTS = (("updated", "Last changed"), ("created", "Newest"), ("name", "Name"), ("points", "Points"))


class ShelfForm(forms.Form):
    q = forms.CharField(
        label="Search", required=False, max_length=limits.NAME_LENGTH, widget=forms.SearchInput
    )
    game = choice("Game", (("", "All"), *((game.key, game.title) for game in GAMES.values())), required=False)
    kind = choice("Kind", (("", "All"), *KINDS), required=False)
    sort = choice("Sort by", _SORTS, required=False)
