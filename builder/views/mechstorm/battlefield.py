"""The battlefield generator. A layout is wholly in its address, so nothing is stored."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from builder.drawing.mechstorm.table_map import legend, table_map
from builder.forms.mechstorm.battlefield import BattlefieldForm
from builder.printing.mechstorm.battlefield import battlefield_document
from builder.rules.mechstorm.battlefield import Battlefield, new_seed
from builder.views.links import absolute_url, reach
from builder.views.printing.flow import Printout, serve_printout


def _named(**keys: int) -> Battlefield:
    try:
        return Battlefield(**keys)
    except ValidationError as error:
        raise Http404 from error


def _path(field: Battlefield) -> str:
    return reverse("mechstorm:layout", kwargs=field.as_json())


@require_safe
def roll(request: HttpRequest) -> HttpResponse:
    if "width" not in request.GET:
        return redirect(_path(Battlefield(seed=new_seed())))
    form = BattlefieldForm(request.GET)
    if form.is_valid():
        return redirect(_path(form.rolled()))
    return render(request, "builder/mechstorm/battlefield.html", {"form": form}, status=400)


@require_safe
def layout(request: HttpRequest, **keys: int) -> HttpResponse:
    field = _named(**keys)
    context = {
        "field": field,
        "form": BattlefieldForm(field.as_json()),
        "map": table_map(field.width, field.depth, field.squares),
        "legend": legend(field.squares),
        "address": absolute_url(request, _path(field)),
    }
    return render(request, "builder/mechstorm/battlefield.html", context)


def printout(request: HttpRequest, **keys: int) -> HttpResponseBase:
    field = _named(**keys)
    address = absolute_url(request, _path(field))
    wanted = Printout(
        f"Battlefield {field.width}′ × {field.depth}′, layout {field.seed}",
        lambda paper, _: battlefield_document(field, paper, "" if reach(address) == "computer" else address),
        back_url=_path(field),
    )
    return serve_printout(request, wanted)
