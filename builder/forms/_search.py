"""The one search of the hangar's page and of an army's picker.

    form = SearchForm(typed, hangar_id=army.hangar_id, game=army.game, prefix="find")
    search = form.search.for_army(game, rulings)        # Its game's units, at its prices.
    search = form.search.for_army(game, rulings, left)  # And only those that cost at most `left`.

    search.items(hangar_id)            # A lazy, ordered queryset of `Item`: count it, slice it, and hand
                                       # `values_list("id", "kind")` to `load_items`.
    search.scope(hangar_id).count()    # Of how many.
    search.records(enumerate(stock))   # The (key, record) pairs that match, in the same order.
    search.prices(hangar_id)           # (id, name, points, legal) of every match, in one query.

A field with an error is left out of the search, and says why. `SearchForm.keys("find")` lists what it posts,
and `form.is_filtered` says whether anything is asked. `builder/parts/search_fields.html` draws it.
"""

from functools import cached_property
from typing import Any

from django import forms

from builder.forms.fields import WholeNumber, choice
from builder.models._search import Search
from builder.models._tag import TAG_LENGTH, tags_in_use
from builder.models.designs import unit_design_of
from builder.rules import limits
from builder.rules._facts import BANDS
from builder.rules._names import folded
from builder.rules._table import RULES
from builder.rules.game import Game
from builder.rules.table import GAMES

MOST_SPEED = 99
_SORTS = (
    ("updated", "Last changed"),
    ("created", "Newest"),
    ("name", "Name, A to Z"),
    ("name-desc", "Name, Z to A"),
    ("points", "Most points"),
    ("points-asc", "Fewest points"),
    ("speed", "Fastest"),
    ("speed-asc", "Slowest"),
    ("class", "Class"),
    ("class-desc", "Class, reversed"),
    *((f"damage{inches}", f'Most damage at {inches}"') for inches in BANDS),
    *((f"damage{inches}-asc", f'Least damage at {inches}"') for inches in BANDS),
)
_RANGES = ("speed_from", "speed_to", "points_from", "points_to")


def _classes_of(game: Game) -> list[tuple[str, str]]:
    return [(each, each.capitalize()) for each in RULES[game].search.classes]


class SearchForm(forms.Form):
    FILTERS: tuple[str, ...] = ("unit_class", "tag", *_RANGES)

    q = forms.CharField(
        label="Search", required=False, max_length=limits.NAME_LENGTH, widget=forms.SearchInput
    )
    unit_class = forms.ChoiceField(label="Class", required=False)
    # Any text will do: a tag that nothing has finds nothing.
    tag = forms.CharField(label="Tag", required=False, max_length=TAG_LENGTH, widget=forms.Select)
    speed_from = WholeNumber("Speed from", 0, MOST_SPEED, required=False)
    speed_to = WholeNumber("Speed up to", 0, MOST_SPEED, required=False)
    points_from = WholeNumber("Points from", 0, limits.POINTS, required=False)
    points_to = WholeNumber("Points up to", 0, limits.POINTS, required=False)
    sort = choice("Sort by", _SORTS, required=False)

    def __init__(self, *args: Any, hangar_id: int | None, game: Game | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.hangar_id = hangar_id
        classes: Any = self.fields["unit_class"]
        if game:
            classes.label = RULES[game].search.class_label
            classes.choices = [("", "Any"), *_classes_of(game)]
        else:
            groups = ((each.title, _classes_of(each)) for each in GAMES.values() if unit_design_of(each))
            classes.choices = [("", "Any"), *groups]

    @classmethod
    def keys(cls, prefix: str) -> tuple[str, ...]:
        return tuple(f"{prefix}-{name}" for name in cls.base_fields)

    @cached_property
    def wanted(self) -> dict[str, Any]:
        """The fields that are filled in, and rightly."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value not in ("", None)}

    def clean(self) -> None:
        for figure in ("speed", "points"):
            low, high = (self.cleaned_data.get(f"{figure}_{end}") for end in ("from", "to"))
            if low is not None and high is not None and high < low:
                self.add_error(f"{figure}_to", f"That is below {low:,}, where the range starts.")

    @cached_property
    def search(self) -> Search:
        filters = {name: self.wanted[name] for name in (*SearchForm.FILTERS, "sort") if name in self.wanted}
        return Search(self.wanted.get("q", ""), **filters)

    @property
    def filters_on(self) -> int:
        return sum(name in self.wanted for name in self.FILTERS)

    @property
    def is_filtered(self) -> bool:
        return bool(self.filters_on or "q" in self.wanted)

    @cached_property
    def tag_menu(self) -> forms.BoundField | None:
        """None while there is no tag to choose. Only drawing it reads the hangar's tags."""
        tags = tags_in_use(self.hangar_id) if self.hangar_id else {}
        if chosen := self.wanted.get("tag"):
            tags[folded(chosen)] = chosen
        menu: Any = self.fields["tag"].widget
        menu.choices = [("", "Any"), *((name, name) for name in tags.values())]
        return self["tag"] if tags else None
