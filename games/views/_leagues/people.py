"""Joining a league, a player's page, and their lists."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from builder.models import ArmyList, Refused
from builder.rules._names import name_key
from builder.views._private import private
from builder.views._reading import _army_lines
from builder.views.access import hangar_for_writing
from builder.views.links import absolute_url
from builder.views.problems import problem
from builder.views.throttle import throttled
from games._seasons import entering, organising
from games.forms._leagues.entries import ListForm, NameForm, OrganiserForm
from games.leagues._terms import faults_of
from games.leagues._wording import terms_in_words
from games.models import League, Player
from games.views._leagues.founding import FORM_METHODS
from games.views._leagues.visit import Visit


def _entry_page(visit: Visit, name: str, **context: object) -> HttpResponse:
    rules = visit.league.current_rules().army
    return visit.page(name, words=terms_in_words(visit.league.terms, rules), rules=rules, **context)


def _enter(request: HttpRequest, visit: Visit, *, has_phone: bool) -> HttpResponse:
    league, data = visit.league, request.POST or None
    if not data and (why := entering.why_full(league)):
        return problem(request, 403, "There is no room", why)
    name_form, list_form = NameForm(data, league), ListForm(data, league, visit.hangar, may_wait=True)
    if all([name_form.is_valid(), list_form.is_valid()]):
        name = name_form.cleaned_data["name"]
        try:
            entering.join(league, hangar_for_writing(request), name, list_form.contender, has_phone=has_phone)
        except Refused as refusal:
            name_form.add_error(None, str(refusal))
        else:
            late = f" Pairing starts from round {league.round + 1}." * bool(league.round)
            return visit.go(
                "league" if has_phone else "league-players", said=f"{name} is in the league.{late}"
            )
    return _entry_page(visit, "join", name_form=name_form, list_form=list_form, has_phone=has_phone)


@FORM_METHODS
@throttled("create", only_posts=True)
def join(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.is_read_only:
        return problem(
            request, 403, "This link is only for watching", "Ask an organiser for the link to join."
        )
    if visit.me:
        return visit.go("league", said=f"You are in this league, as {visit.me}.")
    if request.method != "POST" and (why := entering.why_not_join(visit.league)):
        return problem(request, 403, "You cannot join now", why)
    return _enter(request, visit, has_phone=True)


@FORM_METHODS
def add_player(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _enter(request, visit, has_phone=False)


@require_safe
def players(request: HttpRequest, visit: Visit) -> HttpResponse:
    listed = sorted(visit.season.players.values(), key=lambda player: name_key(player.name))
    return visit.page(
        "players", rows=[(each, bool(each.army and visit.may_read(each.army))) for each in listed]
    )


def _player_page(request: HttpRequest, visit: Visit, player: Player, form: NameForm) -> HttpResponse:
    league, games = visit.league, visit.season.games_of(player.pk)
    claim = Visit(request, league, player.claim_token).url("league-claim")
    return visit.page(
        "player",
        player=player,
        line=visit.season.standing_of(player.pk),
        pairings=games[::-1],
        may_read=bool(player.army and visit.may_read(player.army)),
        is_me=visit.is_me(player),
        why_fixed=entering.why_list_is_fixed(league, player, for_organiser=visit.is_organiser),
        has_played=any(each.began for each in games),
        claim=absolute_url(request, claim) if visit.is_organiser else "",
        form=form,
    )


@FORM_METHODS
def player_page(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    player = visit.player(key)
    if request.method == "POST":
        visit.require(visit.acts_for(player), "this player or an organiser")
    form = NameForm(request.POST or None, visit.league, player)
    if form.is_valid():
        entering.rename(visit.league, player, form.cleaned_data["name"])
        return visit.go("league-player", key, said="The name is saved.")
    return _player_page(request, visit, player, form)


@FORM_METHODS
@throttled("create", only_posts=True)
def hand_in(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    league, player = visit.league, visit.player(key)
    hangar = visit.require(visit.acts_for(player), "this player or an organiser")
    why_fixed = entering.why_list_is_fixed(league, player, for_organiser=visit.is_organiser)
    form = ListForm(request.POST or None, league, hangar, may_wait=False)
    if form.is_valid() and form.contender:
        try:
            entering.hand_in(league, player, hangar, form.contender, as_organiser=visit.is_organiser)
        except Refused as refusal:
            form.add_error("army", str(refusal))
        else:
            said = f"“{form.contender.army.name}” is handed in. Later edits to it do not reach the league."
            return (
                visit.go("league", said=said)
                if visit.is_me(player)
                else visit.go("league-player", key, said=said)
            )
    return _entry_page(visit, "hand_in", player=player, list_form=form, why_fixed=why_fixed)


@require_POST
def set_dropped(request: HttpRequest, visit: Visit, key: int, has_dropped: bool) -> HttpResponse:
    player = visit.player(key)
    visit.require(visit.acts_for(player), "this player or an organiser")
    entering.set_dropped(visit.league, player, has_dropped, as_organiser=visit.is_organiser)
    said = f"{player} is out of later rounds. Their results stand." if has_dropped else f"{player} is back."
    return visit.go("league-player", key, said=said)


@require_POST
def remove(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    player = visit.player(key)
    visit.require(visit.acts_for(player), "this player or an organiser")
    entering.remove(visit.league, player)
    return visit.go("league-players", said=f"{player} has left the league.")


@require_safe
def list_page(request: HttpRequest, visit: Visit, key: int) -> HttpResponse:
    handed = get_object_or_404(visit.league.lists, pk=key)
    if not visit.may_read(handed):
        return problem(request, 403, "This list is hidden", "Everyone can read it once its game begins.")
    army, game = handed.army, visit.league.game
    return visit.page(
        "handed_list",
        handed=handed,
        record=army,
        summary=ArmyList.report_on(army).summary,
        faults=faults_of(handed.under(visit.league.current_rules()), visit.league.terms)
        if handed.is_unfit
        else (),
        view_template=f"builder/{game.slug}/army_view.html",
        **_army_lines(army, request.GET.get("unit")),
    )


@FORM_METHODS
@throttled("create", only_posts=True)
def claim(request: HttpRequest, token: str) -> HttpResponse:
    """A link that works once, and makes this browser an organiser or one of the players."""
    player = Player.objects.filter(claim_token=token).first()
    league = League.objects.filter(Q(claim_token=token) | Q(pk=player.league_id if player else "")).first()
    if league is None:
        advice = "It was mistyped, or has been used: it works once. Ask an organiser for a new one."
        return problem(request, 404, "This link leads nowhere", advice)
    visit, form = Visit(request, league, league.token), OrganiserForm(request.POST or None)
    refusal = ""
    try:
        if player and request.method == "POST":
            entering.claim(league, player, hangar_for_writing(request), token)
            return private(visit.go("league", said=f"You play as {player} on this device."))
        if not player and form.is_valid():
            organising.admit_organiser(league, hangar_for_writing(request), form.cleaned_data["name"], token)
            return private(visit.go("league", said="You are an organiser of this league."))
    except Refused as error:
        refusal = str(error)
    return private(visit.page("claim", player=player, form=form, refusal=refusal))
