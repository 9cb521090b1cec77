from functools import cached_property
from typing import Any

from django import forms
from django.db.models import QuerySet

from builder.forms._search import SearchForm
from builder.forms.fields import choice
from builder.models import ArmyList, Item
from builder.models._search import Search
from builder.models.designs import unit_design_of
from builder.models.hangar import HOUSE_RULES_KINDS
from builder.models.kinds import KINDS
from builder.rules.army import Army
from builder.rules.table import GAMES

_ARMIES_OFFERED = 50
_SETS = "house-rules"


class ShelfForm(SearchForm, forms.Form):
    FILTERS = ("fits", "game", "kind", *SearchForm.FILTERS)

    fits = forms.CharField(label="Fits what is left in", required=False, widget=forms.Select)
    game = choice("Game", (("", "All"), *((game.key, game.title) for game in GAMES.values())), required=False)
    kind = choice(
        "Kind",
        (("", "All"), *(kind for kind in KINDS if kind not in HOUSE_RULES_KINDS), (_SETS, "House rules")),
        required=False,
    )
    view = choice("Show as", ("tiles", "table"), strip=True, required=False)

    def __init__(self, *args: Any, hangar_id: int | None = None, **options: Any) -> None:
        super().__init__(*args, hangar_id=hangar_id, **options)
        self.army: ArmyList | None = None
        """The one whose points are being spent."""

    @property
    def _armies(self) -> QuerySet[ArmyList]:
        """Those that can have points left for a design."""
        games = [game.key for game in GAMES.values() if unit_design_of(game)]
        own = ArmyList.objects.filter(hangar_id=self.hangar_id or 0, kind=ArmyList.KIND, deleted=None)
        return own.filter(game_key__in=games, points_limit__isnull=False)

    def clean_fits(self) -> str:
        if chosen := self.cleaned_data["fits"]:
            self.army = self._armies.filter(pk=chosen).first()
            if not self.army:
                raise forms.ValidationError("That army has been deleted, or has no points limit.")
        return str(chosen)

    @cached_property
    def fits_menu(self) -> forms.BoundField | None:
        armies = dict(self._armies.order_by("-updated").values_list("id", "name")[:_ARMIES_OFFERED])
        if self.army:
            armies[self.army.id] = self.army.name
        menu: Any = self.fields["fits"].widget
        menu.choices = [("", "Any points"), *armies.items()]
        return self["fits"] if armies or "fits" in self.errors else None

    @cached_property
    def army_record(self) -> Army[Any] | None:
        return self.army.to_record() if "fits" in self.wanted and self.army else None

    @cached_property
    def points_left(self) -> int | None:
        army = self.army_record
        return (army.points_limit or 0) - (army.check().points or 0) if army else None

    @cached_property
    def search(self) -> Search:
        search, army = super().search, self.army_record
        if not (army and self.army):
            return search
        return search.for_army(GAMES[army.game], army.rulings, self.points_left, self.army.chosen_set)

    def items(self, *, in_bin: bool = False) -> QuerySet[Item]:
        if not self.hangar_id:
            return Item.objects.none()
        kind = self.wanted.get("kind")
        asked = {
            "kind__in": HOUSE_RULES_KINDS if kind == _SETS else kind and [kind],
            "game_key": self.wanted.get("game"),
        }
        found = self.search.items(self.hangar_id, in_bin=in_bin)
        return found.filter(**{column: value for column, value in asked.items() if value})
