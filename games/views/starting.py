from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from builder.models import ArmyList, Refused
from builder.rules.game import Game
from builder.views.access import current_hangar, hangar_for_writing, owned
from builder.views.items import game_or_404
from builder.views.throttle import throttled
from games import invitations, log
from games.boards._table import BOARDS
from games.contenders import Contender, opening_of
from games.forms.sides import SideForm, army_options, likely_pairing
from games.forms.terms import TermsForm
from games.models import Seat
from games.players._table import OPPONENTS
from games.referees.contract import Setup
from games.referees.refusals import Refusal
from games.views._computer import lobby
from games.views._totals import foreseen_terms, totals_part


def _start(
    request: HttpRequest, game: Game, sides: list[Contender], terms: TermsForm, setup: Setup
) -> HttpResponse:
    hangar = hangar_for_writing(request)
    if len(sides) == 1:
        return redirect(invitations.invite(hangar, game, sides[0], terms.rulings, setup, terms.limit))
    first, second = sides
    match = log.begin(
        hangar,
        opening_of(game, first, second, terms.rulings, setup, terms.limit),
        army_a_id=first.item_id,
        army_b_id=second.item_id,
        one_device=request.POST.get("devices") != "two",
    )
    return redirect(match.seats.get(role=Seat.Role.BOTH) if match.one_device else match)


@require_http_methods(["GET", "HEAD", "POST"])
@throttled("create", only_posts=True)
def new(request: HttpRequest) -> HttpResponse:
    army_id = request.GET.get("army")
    key = owned(request, ArmyList, army_id).game_key if army_id else request.GET.get("game")
    alone = request.GET.get("against") == "computer"
    if key is None:
        return render(request, "games/choose_game.html", lobby.games_context() | {"alone": alone})
    game, hangar, data = game_or_404(key), current_hangar(request), request.POST or None
    if alone:
        return lobby.new(request, game, army_id)
    options = army_options(game, hangar)
    mine, theirs = likely_pairing(options, army_id)
    side_forms = [
        SideForm(data, prefix="a", game=game, options=options, initial={"army": mine}),
        SideForm(data, prefix="b", game=game, options=options, initial={"army": theirs}, may_invite=True),
    ]
    if "totals" in request.GET:
        return totals_part(request, foreseen_terms(request.GET, game, side_forms))
    setup_form = BOARDS[game].setup_form(data, prefix="setup", hangar=hangar, initial=request.GET.dict())
    are_sides_valid = all(form.is_valid() for form in side_forms)
    sides = [form.contender for form in side_forms if form.contender] if are_sides_valid else []
    terms, refusal = TermsForm(data, game, sides), None
    if are_sides_valid and terms.is_valid() and setup_form.is_valid():
        try:
            return _start(request, game, terms.sides, terms, setup_form.setup())
        except (Refusal, Refused) as error:
            refusal = str(error)
    context = {
        "game": game,
        "has_computer": OPPONENTS[game] is not None,
        "side_forms": side_forms,
        "setup_form": setup_form,
        "terms": terms,
        "foreseen": foreseen_terms(data, game, side_forms),
        "refusal": refusal,
    }
    return render(request, "games/new.html", context)
