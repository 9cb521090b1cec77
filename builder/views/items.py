"""Starting, copying, deleting and enlisting the things in a hangar."""

from typing import cast

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from builder.forms.army import ArmyEditor
from builder.forms.editor import editors_of
from builder.models import ArmyList, CatalogueDesign, Design, HouseRulesDesign, Item
from builder.models._cloning import clone_of, clone_with_designs
from builder.models._effects import users_of
from builder.models.designs import _house_rules_design_of
from builder.models.stowing import _stow_under
from builder.rules._house_rules import HouseRules
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views._army_query import army_query
from builder.views._enlisting import ARMIES_OFFERED, armies_of, join
from builder.views._variants import variant_from_designer
from builder.views.access import hangar_for_writing, owned
from builder.views.links import _own_address
from builder.views.throttle import throttled


def game_or_404(key: str) -> Game:
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def _back(request: HttpRequest, fallback: str) -> HttpResponse:
    return redirect(_own_address(request.POST.get("next", ""), fallback))


@require_POST
@throttled("create")
def new(request: HttpRequest, key: str, kind: str) -> HttpResponse:
    game = game_or_404(key)
    if not (editor := editors_of(game).get(kind)):
        raise Http404
    army = owned(request, ArmyList, request.GET["army"]) if "army" in request.GET else None
    blank, house_rules = editor.blank(game), army.chosen_set if army and army.game == game else None
    if "house_rules" in request.GET and (model := _house_rules_design_of(game)):
        house_rules = owned(request, model, request.GET["house_rules"])
    hangar = hangar_for_writing(request)
    with transaction.atomic():
        item = _stow_under(hangar, blank, None if isinstance(blank, HouseRules) else house_rules)
        if army:
            join(army, f"enlist:{item.id}")
            messages.success(request, f"This {item.noun} is in “{army.name}”, which follows your changes.")
    return redirect(item.get_absolute_url() + army_query(army.id if army else ""))


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def clone(request: HttpRequest, item: Item) -> HttpResponse:
    """An army's clone shares its designs, unless `designs` is `copy`, or `ask` for the page that asks.

    With `?army=`, a design's clone takes its place in that army.
    """
    ids = item.content.design_ids - {item.house_rules_id} if isinstance(item, ArmyList) else set()
    if request.method != "POST":
        kinds = list(Item.objects.filter(pk__in=ids).values_list("kind", flat=True))
        return render(request, "builder/hangar/clone.html", {"item": item, "kinds": kinds})
    if "army" in request.GET:
        return variant_from_designer(request, item)
    answer = request.POST.get("designs")
    if ids and answer == "ask":
        return redirect("item-clone", item.kind, item.id)
    if isinstance(item, ArmyList) and ids and answer == "copy":
        return redirect(clone_with_designs(item, hangar_for_writing(request)))
    return redirect(clone_of(item, hangar_for_writing(request)))


@require_POST
def delete(request: HttpRequest, item: Item) -> HttpResponse:
    item.set_deleted(True)
    said = f"“{item.name}” is in the bin."
    if isinstance(item, HouseRulesDesign) and users_of(item).exists():
        said += " Your designs and armies stay under it, unchanged."
    elif armies := ArmyList.using(item):
        others = f" and {len(armies) - 3} more" if len(armies) > 3 else ""
        said += f" It stays in {', '.join(f'“{army.name}”' for army in armies[:3])}{others}, unchanged."
    if item.shares.exists():
        said += " Its links work until you revoke them or empty the bin."
        said += " Its followers keep their copies, and get no more changes." * isinstance(
            item, HouseRulesDesign | CatalogueDesign
        )
    messages.info(request, said, extra_tags=reverse("item-undelete", args=[item.kind, item.id]))
    return _back(request, reverse("hangar"))


@require_POST
@throttled("restore")
def undelete(request: HttpRequest, item: Item) -> HttpResponse:
    item.set_deleted(False)
    messages.success(request, f"“{item.name}” is back in your hangar.")
    return _back(request, reverse("hangar"))


@throttled("create", only_posts=True)
def enlist(request: HttpRequest, item: Item) -> HttpResponse:
    """Offers the armies that a design can join, and adds it to the chosen one."""
    if not (isinstance(item, Design) and item.IS_UNIT):
        raise Http404
    if request.method != "POST":
        armies = armies_of(item.hangar_id, item.game)[:ARMIES_OFFERED]
        return render(request, "builder/hangar/enlist.html", {"item": item, "armies": armies})
    with transaction.atomic():
        if army_id := request.POST.get("army"):
            army = owned(request, ArmyList, army_id)
        else:
            started = _stow_under(hangar_for_writing(request), ArmyEditor.blank(item.game), item.chosen_set)
            army = cast(ArmyList, started)
        join(army, f"enlist:{item.id}")
    return redirect(army)
