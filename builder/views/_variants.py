"""Make a variant, from an army's editor or from a design that was opened from it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.forms.editor import editors_of
from builder.models import ArmyList, Item, Refused
from builder.models._variants import make_variant
from builder.models.designs import unit_design_of
from builder.views._army_query import army_query, in_army
from builder.views.throttle import throttled


def _open(request: HttpRequest, made: Item, army: ArmyList) -> HttpResponse:
    messages.success(request, f"This variant is in “{army.name}” alone. The original is unchanged.")
    return redirect(made.get_absolute_url() + army_query(army.id))


@require_POST
@throttled("create")
def variant(request: HttpRequest, item: Item) -> HttpResponse:
    """The army's editor posts its whole form here."""
    if not (isinstance(item, ArmyList) and (model := unit_design_of(item.game))):
        raise Http404
    editor = editors_of(item.game)["army"](item, request.POST)
    keys, key = editor.row_list("units").keys, request.POST.get("line", "")
    if request.POST.get("revision") != str(item.revision) or key not in keys:
        raise Refused(f"This {item.noun} has changed since that page was drawn, so no variant was made.")
    if editor.content is None:
        raise Refused(
            f"Part of this {item.noun} cannot be saved. Mend what is marked, then make the variant."
        )
    return _open(request, make_variant(item, editor.content, keys.index(key), model), item)


def variant_from_designer(request: HttpRequest, design: Item) -> HttpResponse:
    if not ((within := in_army(request, design)) and within.copies):
        raise Refused(
            f"That {design.game.words.army} no longer has this {design.noun}, so no variant was made."
        )
    return _open(request, within.make_variant(), within.army)
