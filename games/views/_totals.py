"""Both sides' points while a form is still being filled in."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from builder.rules.game import Game
from games.contenders import Contender
from games.forms.sides import SideForm
from games.forms.terms import TermsForm


def foreseen_terms(
    data: Any, game: Game, side_forms: Sequence[SideForm], host: Sequence[Contender] = ()
) -> TermsForm:
    """The terms that these choices would lead to. With no `data`, those of the forms as they come."""
    first_choices = {form.add_prefix("army"): form.initial["army"] for form in side_forms}
    data = data or {**first_choices, "terms-points_limit": ""}
    filled = (SideForm(data, prefix=form.prefix, game=game, options=form.options) for form in side_forms)
    sides = [form.contender for form in filled if form.is_valid() and form.contender]
    terms = TermsForm(data, game, [*host, *sides], only_differences=bool(host))
    terms.full_clean()
    return terms


def totals_part(request: HttpRequest, terms: TermsForm) -> HttpResponse:
    shown_for = request.GET.get("terms-for")
    context = {"foreseen": terms, "terms_are_stale": shown_for and shown_for != terms.stamp}
    return render(request, "games/parts/totals.html", context)
