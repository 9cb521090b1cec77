"""The pages of stock designs and sample armies, which are read where they stand."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from builder.forms.army import ArmyEditor
from builder.models import ArmyList, Refused
from builder.models.stowing import stow_army
from builder.rules._table import RULES
from builder.views._enlisting import ARMIES_OFFERED, armies_of, join
from builder.views._reading import reading_context
from builder.views.access import current_hangar, hangar_for_writing, owned
from builder.views.subject import Subject, _stock_route
from builder.views.throttle import throttled


def stock_page(request: HttpRequest, subject: Subject) -> HttpResponse:
    current_hangar(request)  # So that the page says if its key is dead, before a new hangar replaces it.
    context = {**reading_context(subject), "blurb": RULES[subject.game].blurbs.get(subject.name)}
    return render(request, "builder/stock.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@throttled("create", only_posts=True)
def _enlist(request: HttpRequest, subject: Subject) -> HttpResponse:
    """Offers the armies that a stock design can join, and adds it to the chosen one."""
    if not (subject.stock and subject.is_unit):
        raise Http404
    game = subject.game
    if request.method != "POST":
        hangar = current_hangar(request)
        armies = armies_of(hangar.pk, game)[:ARMIES_OFFERED] if hangar else ()
        return render(request, "builder/stock_enlist.html", {"subject": subject, "armies": armies})
    army = owned(request, ArmyList, request.POST["army"]) if request.POST.get("army") else None
    if army and army.game != game:
        raise Refused(f"“{army.name}” is for {army.game.title}, and this {subject.noun} for {game.title}.")
    hangar = hangar_for_writing(request)
    with transaction.atomic():
        army = army or stow_army(hangar, ArmyEditor.blank(game))
        join(army, f"stock:{subject.stock.number}")
    return redirect(army)


urlpatterns = [_stock_route("enlist/", _enlist, "enlist")]
