"""A hangar's leagues, a new one, and a league's terms."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.models import Refused
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.table import GAMES
from builder.views._browser import digest
from builder.views._private import private
from builder.views.access import current_hangar, hangar_for_writing
from builder.views.items import game_or_404
from builder.views.throttle import throttled
from games._damage._table import DAMAGE
from games._seasons import organising
from games.boards._table import BOARDS
from games.boards.contract import SetupForm
from games.forms._leagues.terms import LeagueTermsForm
from games.leagues._standings import TIE_BREAKS
from games.leagues._wording import terms_in_words
from games.models import League
from games.views._leagues.visit import Visit

FORM_METHODS = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
def league_list(request: HttpRequest) -> HttpResponse:
    hangar = current_hangar(request)
    known = League.known_to(hangar) if hangar else League.objects.none()
    context = {
        "leagues": known.annotate(size=Count("players")).defer("setup_json").order_by("is_over", "-updated"),
        "organised": set(hangar.organising.values_list("league", flat=True)) if hangar else (),
        "games": GAMES.values(),
    }
    return private(render(request, "games/leagues/list.html", context))


@FORM_METHODS
@throttled("create", only_posts=True)
def new(request: HttpRequest) -> HttpResponse:
    if "game" not in request.GET:
        return redirect("leagues")
    game = game_or_404(request.GET["game"])
    form = LeagueTermsForm(request.POST or None, game, current_hangar(request))
    if form.is_valid():
        try:
            league = organising.found(
                hangar_for_writing(request), form.cleaned_data["name"], form.terms, form.rules
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(league)
    return private(render(request, "games/leagues/new.html", {"game": game, "form": form}))


def has_setup(league: League) -> bool:
    return BOARDS[league.game].setup_form is not SetupForm


def setup_in_words(league: League) -> str:
    setup = league.setup
    return BOARDS[league.game].under(setup).describe_setup(setup)


@require_safe
def terms(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, rules = visit.league, visit.league.current_rules().army
    return visit.page(
        "terms",
        words=terms_in_words(league.terms, rules),
        rules=rules,
        setup=setup_in_words(league),
        has_setup=has_setup(league),
        tie_breaks=TIE_BREAKS,
        damage_rules=DAMAGE[league.game],
        notices=league.notices.order_by("-pk"),
    )


@FORM_METHODS
def edit_terms(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = LeagueTermsForm(request.POST or None, league.game, visit.hangar, league)
    seen = digest(league.name, league.terms_json, league.current_rules().pk)
    if form.is_bound and request.POST.get("seen") != seen:
        form.add_error(
            None, "The terms were changed while you were editing. Save again to put yours in their place."
        )
    if form.is_valid():
        try:
            unfit = organising.change_terms(league, form.cleaned_data["name"], form.terms, form.rules)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            if unfit:
                names = ", ".join(player.name for player in unfit)
                messages.warning(
                    request,
                    f"The lists of {names} no longer meet the terms. They can hand in new ones.",
                )
            return visit.go(
                "league-terms", said="The terms are saved. Games that have begun keep their rules."
            )
    return visit.page("edit_terms", form=form, seen=seen)


@FORM_METHODS
def edit_setup(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = BOARDS[league.game].setup_form(request.POST or None, prefix="setup", hangar=visit.hangar)
    if form.is_valid():
        organising.set_setup(league, form.setup())
        return visit.go("league-terms", said="Matches that start from now on are played there.")
    return visit.page("edit_setup", setup_form=form, setup=setup_in_words(league))


@require_POST
@throttled("create")
def build_list(request: HttpRequest, visit: Visit) -> HttpResponse:
    """An empty list in their hangar, with the league's limit, rulings and house rules or catalogue."""
    name = f"For {visit.league.name}"[: limits.NAME_LENGTH]
    army = visit.league.current_rules().army.model_copy(update={"name": name})
    made = stow(hangar_for_writing(request), army, reuse=True)
    messages.success(
        request, "This has the league's terms. When it is ready, hand it in on the league's page."
    )
    return redirect(made)
