"""Several things of a hangar at once. The address names them, so a reload or a retry means the same ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from builder.forms.hangar import ShelfForm
from builder.models import ArmyList, Hangar, Item, MechDesign
from builder.models._writing import batches
from builder.models.designs import unit_design_of
from builder.models.kinds import KINDS, load_items
from builder.rules import limits
from builder.rules._names import name_key
from builder.rules._phrases import counted
from builder.rules.army import Army
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views.access import current_hangar
from builder.views.links import _own_address

MOST_SELECTED = limits.UNITS_AN_ARMY


def _is_unit(item: Item) -> bool:
    return KINDS[item.kind] is unit_design_of(item.game)


@dataclass(frozen=True)
class Selection:
    hangar: Hangar
    items: list[Item]
    """By name, and without their content."""
    back_url: str
    missing: int = 0
    """How many more were chosen, but have since been deleted."""

    @property
    def ids(self) -> list[str]:
        return [item.id for item in self.items]

    @property
    def query(self) -> str:
        return urlencode({"id": self.ids, "next": self.back_url}, doseq=True)

    @property
    def game(self) -> Game | None:
        """Set if they are all unit designs of one game, which an army or a spreadsheet can hold."""
        first = self.items[0]
        return first.game if _is_unit(first) and all(item.kind == first.kind for item in self.items) else None

    @property
    def title(self) -> str:
        if len(self.items) == 1:
            return f"“{self.items[0].name}”"
        return counted(len(self.items), self.items[0].kind if self.game else "thing")

    @property
    def by_game(self) -> list["Selection"]:
        """Its unit designs, each game's apart."""
        units = list(filter(_is_unit, self.items))
        groups = ([item for item in units if item.game_key == key] for key in GAMES)
        return [replace(self, items=group) for group in groups if group]

    @cached_property
    def _sets(self) -> dict[str, tuple[str, str]]:
        """The id and name of the house rules of each design that has any."""
        under = MechDesign.objects.filter(pk__in=self.ids, house_rules__isnull=False)
        return {row[0]: row[1:] for row in under.values_list("pk", "house_rules", "house_rules__name")}

    @property
    def house_rules(self) -> tuple[str, str] | None:
        """The id and name of the set that they are all under."""
        return self._sets.get(self.ids[0]) if self.is_alike else None

    @property
    def is_alike(self) -> bool:
        """Whether they are unit designs of one game under one set, or none, as a sheet's must be."""
        return bool(self.game) and len({self._sets.get(each) for each in self.ids}) == 1

    @property
    def alike(self) -> list["Selection"]:
        """Its unit designs, apart by game and by house rules."""
        groups: dict[object, list[Item]] = {}
        for item in (item for group in self.by_game for item in group.items):
            groups.setdefault((item.kind, self._sets.get(item.id)), []).append(item)
        return [replace(self, items=group) for group in groups.values()]

    @property
    def others(self) -> list[tuple[Item, str, bool]]:
        """Each that is no unit design, with what it is and whether it prints."""
        return [
            (
                item,
                item.game.words.army if item.kind == ArmyList.KIND else KINDS[item.kind].NOUN or item.kind,
                KINDS[item.kind].PRINTS,
            )
            for item in self.items
            if not _is_unit(item)
        ]

    def as_army(self) -> Army[Any]:
        """One of each. They must be alike."""
        assert self.game and self.is_alike
        units = [
            dict(design.to_record())
            for batch in batches(self.items, lambda item: item.stored_bytes)
            for design in load_items([(item.id, item.kind) for item in batch])
        ]
        name = self.title if len(self.items) > 1 else self.items[0].name
        return self.game.army.model_validate(
            {"name": name, "points_limit": None, "house_rules": units[0].get("house_rules"), "units": units}
        )

    def page(self, request: HttpRequest, name: str, status: int = 200, **context: Any) -> HttpResponse:
        return render(
            request, f"builder/hangar/selection/{name}.html", {"selection": self, **context}, status=status
        )


def back_url(request: HttpRequest) -> str:
    return _own_address(request.GET.get("next", ""), reverse("hangar"))


def with_selection(
    view: Callable[[HttpRequest, Selection], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Hands the view the visitor's own things that the address names, or leads back and says why not."""

    @wraps(view)
    def selecting(request: HttpRequest) -> HttpResponseBase:
        hangar, ids = current_hangar(request), set(request.GET.getlist("id"))
        if len(ids) > MOST_SELECTED:
            why_not = f"{len(ids):,} are selected, and the most at once is {MOST_SELECTED}."
        elif hangar and (items := hangar.items.filter(pk__in=filter(str.isalnum, ids), deleted=None)):
            by_name = sorted(items, key=lambda item: name_key(item.name))
            return view(request, Selection(hangar, by_name, back_url(request), len(ids) - len(by_name)))
        else:
            why_not = "What you selected is no longer in your hangar." if ids else "Select something first."
        messages.warning(request, why_not)
        return redirect(back_url(request))

    return never_cache(selecting)


@require_safe
@never_cache
def matching(request: HttpRequest) -> HttpResponse:
    """The ids of as many of a search's finds as can be selected."""
    hangar = current_hangar(request)
    found = ShelfForm(request.GET, hangar_id=hangar.pk if hangar else None).items()
    return JsonResponse({"ids": list(found.values_list("id", flat=True)[:MOST_SELECTED])})
