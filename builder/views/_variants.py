"""Make a variant: the army's editor posts its whole form here, and the player goes on in the designer."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.forms.editor import editors_of
from builder.models import ArmyList, Item, Refused
from builder.models._variants import make_variant
from builder.models.designs import unit_design_of
from builder.views.throttle import throttled


@require_POST
@throttled("create")
def variant(request: HttpRequest, item: Item) -> HttpResponse:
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
    made = make_variant(item, editor.content, keys.index(key), model)
    messages.success(request, f"This variant is in “{item.name}” alone. The original is unchanged.")
    return redirect(f"{made.get_absolute_url()}?army={item.id}")
