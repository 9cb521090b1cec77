"""Starting a match against the computer."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from builder.models import Refused
from builder.rules.game import Game
from builder.rules.table import GAMES
from builder.views.access import current_hangar, hangar_for_writing
from games import log
from games._computer._table import why_not
from games.boards._table import BOARDS
from games.contenders import opening_of
from games.forms._computer import NAME, LevelForm, with_fair_army
from games.forms.sides import _FAIR, SideForm, army_options, likely_pairing
from games.forms.terms import TermsForm
from games.models import Seat
from games.players._contract import Level
from games.players._table import OPPONENTS
from games.referees.contract import Setup
from games.referees.refusals import Refusal
from games.views._totals import foreseen_terms, totals_part


def games_context() -> dict[str, Any]:
    """Every game, and those that the computer plays."""
    return {"games": GAMES.values(), "computer_games": [game for game in GAMES.values() if OPPONENTS[game]]}


def _start(request: HttpRequest, terms: TermsForm, setup: Setup, level: Level) -> HttpResponse:
    mine, theirs = terms.sides
    opening = opening_of(terms.game, mine, replace(theirs, name=NAME), terms.rulings, setup, terms.limit)
    if why := why_not(opening):
        raise Refusal(f"This match cannot begin, as {why}.")
    opening = replace(opening, computers={"B": level})
    match = log.begin(hangar_for_writing(request), opening, army_a_id=mine.item_id, army_b_id=theirs.item_id)
    return redirect(match.seats.get(role=Seat.Role.A))


def new(request: HttpRequest, game: Game, army_id: str | None) -> HttpResponse:
    if OPPONENTS[game] is None:
        return render(request, "games/computer/none.html", games_context() | {"game": game})
    hangar, data = current_hangar(request), request.POST or None
    options = army_options(game, hangar)
    first_choices = {"a": likely_pairing(options, army_id)[0], "b": _FAIR}
    offered = {"a": options, "b": [(_FAIR, "A fair match for yours"), *options]}
    side_forms = [
        SideForm(data, prefix=side, game=game, options=offered[side], initial={"army": army})
        for side, army in first_choices.items()
    ]
    if "totals" in request.GET:
        chosen = with_fair_army(request.GET, game, options)
        return totals_part(request, foreseen_terms(chosen, game, side_forms))
    as_it_comes = {"a-army": first_choices["a"], "b-army": _FAIR, "terms-points_limit": ""}
    chosen = with_fair_army(data or QueryDict(urlencode(as_it_comes)), game, options)
    foreseen = foreseen_terms(chosen, game, side_forms)
    are_sides_valid = all(form.is_valid() for form in side_forms) and len(foreseen.contenders) == 2
    terms = foreseen if are_sides_valid else TermsForm(data, game, [])
    setup_form = BOARDS[game].setup_form(
        data, prefix="setup", hangar=hangar, alone=True, initial=request.GET.dict()
    )
    level_form, refusal = LevelForm(data), None
    if are_sides_valid and terms.is_valid() and setup_form.is_valid() and level_form.is_valid():
        try:
            return _start(request, terms, setup_form.setup(), level_form.cleaned_data["level"])
        except (Refusal, Refused) as error:
            refusal = str(error)
    context = {
        "game": game,
        "has_computer": True,
        "alone": True,
        "side_forms": side_forms,
        "level_form": level_form,
        "setup_form": setup_form,
        "terms": terms,
        "foreseen": foreseen,
        "refusal": refusal,
    }
    return render(request, "games/computer/new.html", context)
