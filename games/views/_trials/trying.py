"""Try my list: an army's form for a trial, and its earlier ones."""

from secrets import randbelow
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods

from builder.forms.fields import choice
from builder.models import Item, Refused
from builder.views.subject import Subject
from builder.views.throttle import address_of, throttled
from games._simulation.series import series_of
from games._simulation.tally import in_percent
from games._simulation.words import CAUTION
from games._trials import queue
from games.contenders import Contender
from games.forms._computer import with_fair_army
from games.forms.sides import _FAIR, LINK, SideForm, army_options, likely_pairing
from games.forms.terms import TermsForm
from games.models import Trial
from games.players._contract import LEVELS
from games.referees.refusals import Refusal

MATCHES = (20, 100, 200, 500)
_SEEDS = 10**6


class TrialForm(forms.Form):
    mine = choice("Plays your side", LEVELS, strip=True, initial="veteran")
    theirs = choice("Plays the opponent", LEVELS, strip=True, initial="veteran")
    # A field named "matches" would hide that method of its form from scripts.
    count = choice("Matches", MATCHES, strip=True, initial=100)


def _fair_opponent(item: Item, options: list[tuple[str, str]]) -> str:
    wish = QueryDict(urlencode({"a-army": item.id, "b-army": _FAIR}))
    fair = str(with_fair_army(wish, item.game, options)["b-army"])
    # An army that cannot play has no fair match.
    return likely_pairing(options, item.id)[1] if fair == _FAIR else fair


def _opponent_form(data: Any, item: Item, asked: dict[str, Any]) -> SideForm:
    options = army_options(item.game, item.hangar)
    usual = asked.get("army")
    if usual not in (LINK, *dict(options)):
        usual = _fair_opponent(item, options)
    others = [option for option in options if option[0] != item.id]
    itself = [(item.id, "Itself")] * (len(others) < len(options))
    initial = {"army": usual, "link": asked.get("link")}
    return SideForm(data, prefix="b", game=item.game, options=others + itself, initial=initial)


def _start(request: HttpRequest, item: Item, terms: TermsForm, chosen: dict[str, Any]) -> Trial:
    mine, theirs = terms.sides
    levels = (chosen["mine"], chosen["theirs"])
    series = series_of(mine, theirs, terms.rulings, levels, chosen["count"], randbelow(_SEEDS))
    title = f"{mine.name} v {'itself' if chosen['army'] == item.id else theirs.name}"
    columns = {"item": item, "title": title, "origin": request.path, "asked": chosen}
    return queue.start(item.hangar, address_of(request), [series], **columns)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("trial", only_posts=True)
def try_my_list(request: HttpRequest, item: Item) -> HttpResponse:
    if item.kind != "army" or not item.game.has_computer:
        raise Http404
    subject, data = Subject.of(request, item), request.POST or None
    earlier = list(Trial.objects.filter(item=item, hangar=item.hangar_id).briefly())
    asked = earlier[0].asked if earlier else {}
    form, opponent = TrialForm(data, initial=asked), _opponent_form(data, item, asked)
    mine = Contender(subject.name, subject.record, item.id)
    sides = [mine, opponent.contender] if opponent.is_valid() and opponent.contender else []
    terms, refusal = TermsForm(data, item.game, sides), None
    if sides and terms.is_valid() and form.is_valid():
        try:
            return redirect(_start(request, item, terms, form.cleaned_data | opponent.cleaned_data))
        except (Refusal, Refused) as error:
            refusal = error
    context = {
        "subject": subject,
        "game": item.game,
        "form": form,
        "opponent": opponent,
        "terms": terms,
        "refusal": refusal,
        "running": item.hangar.trials.running().briefly().first(),
        "earlier": [(each, each.tallies and in_percent(each.tallies[0].share("A"))) for each in earlier],
        "caution": CAUTION,
        "kept": queue.KEPT_A_HANGAR,
    }
    return render(request, "games/trials/try.html", context)
