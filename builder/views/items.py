"""Starting, copying, deleting and enlisting the things in a hangar."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from builder.forms.army import ArmyEditor
from builder.forms.editor import editors_of
from builder.models import ArmyList, Design, Item, Refused
from builder.models.stowing import stow, stow_army
from builder.rules import limits
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views.access import hangar_for_writing, owned
from builder.views.throttle import throttled


def game_or_404(key: str) -> Game:
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def _back(request: HttpRequest, fallback: str) -> HttpResponse:
    address = request.POST.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return redirect(address if is_ours and address.isprintable() else fallback)


def _join(army: ArmyList, design: Item) -> None:
    editor = editors_of(army.game)["army"](army)
    editor.operate(f"enlist:{design.id}")
    if editor.content is None:
        raise Refused(f"“{army.name}” already has {limits.UNITS_AN_ARMY} {army.game.words.units}.")
    army.commit(editor.content, army.revision)


@require_POST
@throttled("create")
def new(request: HttpRequest, key: str, kind: str) -> HttpResponse:
    game = game_or_404(key)
    if not (editor := editors_of(game).get(kind)):
        raise Http404
    army = owned(request, ArmyList, request.GET["army"]) if "army" in request.GET else None
    hangar = hangar_for_writing(request)
    with transaction.atomic():
        item = stow(hangar, editor.blank(game))
        if army:
            _join(army, item)
            messages.success(request, f"This {item.noun} is in “{army.name}”, which follows your changes.")
    return redirect(item)


@require_POST
@throttled("create")
def clone(request: HttpRequest, item: Item) -> HttpResponse:
    suffix = " (copy)"
    content = item.content.but(name=item.name[: limits.NAME_LENGTH - len(suffix)] + suffix)
    return redirect(type(item).create(hangar_for_writing(request), item.game, content, "Cloned"))


@require_POST
def delete(request: HttpRequest, item: Item) -> HttpResponse:
    item.set_deleted(True)
    said = f"“{item.name}” is in the bin."
    if armies := ArmyList.using(item):
        others = f" and {len(armies) - 3} more" if len(armies) > 3 else ""
        said += f" It stays in {', '.join(f'“{army.name}”' for army in armies[:3])}{others}, unchanged."
    if item.shares.exists():
        said += " Its links work until you revoke them or empty the bin."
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
        armies = ArmyList.objects.filter(hangar_id=item.hangar_id, game_key=item.game_key, deleted=None)
        return render(
            request, "builder/hangar/enlist.html", {"item": item, "armies": armies.order_by("-updated")[:50]}
        )
    with transaction.atomic():
        if army_id := request.POST.get("army"):
            army = owned(request, ArmyList, army_id)
        else:
            army = stow_army(hangar_for_writing(request), ArmyEditor.blank(item.game))
        _join(army, item)
    return redirect(army)
