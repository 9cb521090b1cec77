"""A league itself: founding it, its terms, its organisers and its end."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from builder.models import Hangar, _room
from builder.models.hangar import new_token
from builder.rules.army import Army
from games._seasons.writing import announce, changing, grow, require
from games.files.changes import compact
from games.leagues._terms import LEAGUES_AN_ORGANISER, MOST_ORGANISERS, Terms, faults_of
from games.leagues._wording import changes_between
from games.models import HandedList, League, Match, Organiser, Player
from games.referees.contract import Setup


def require_room_to_organise(hangar: Hangar, more: int = 1) -> None:
    most = LEAGUES_AN_ORGANISER
    require(hangar.organising.count() + more <= most, f"You can organise at most {most} leagues. Delete one.")


@transaction.atomic
def found(hangar: Hangar, name: str, terms: Terms, rules: Army[Any]) -> League:
    hangar._lock_or_refuse()
    require_room_to_organise(hangar)
    size = _room.bytes_of(rules.as_json()) + _room.bytes_of(terms.as_json())
    _room.Load(size=size).check(hangar)
    league = League.objects.create(
        name=name, game_key=rules.game, terms_json=terms.model_dump_json(), stored_bytes=size
    )
    league.editions.create(army_json=compact(rules.as_json()))
    league.organisers.create(hangar=hangar)
    return league


def _current_lists(league: League) -> QuerySet[HandedList]:
    return league.lists.filter(pk__in=league.players.values("army"))


def _require_changeable(league: League, terms: Terms, are_rules_new: bool) -> None:
    old = league.terms
    if terms.format != old.format:
        require(not league.pairings.exists(), "The format cannot change once players have been paired.")
    if league.pairings.exclude(began=None).exists():
        is_same_kind = bool(terms.campaign) == bool(old.campaign)
        require(is_same_kind, "It is too late to begin or end a campaign, since games have begun.")
        require(
            not (old.campaign and are_rules_new),
            "A campaign keeps its limit, rulings and house rules once games have begun, "
            "since damage and prices depend on them.",
        )


def change_terms(league: League, name: str, terms: Terms, rules: Army[Any]) -> list[Player]:
    """Games that have begun keep their rules. Gives the players whose lists break the new ones.

    Hidden lists are left out of that, or changing the limit would tell their points.
    """
    with changing(league):
        edition = league.current_rules()
        _require_changeable(league, terms, rules != edition.army)
        if changes := changes_between((league.terms, edition.army), (terms, rules)):
            announce(league, f"An organiser changed the terms. {' '.join(changes)}")
        if rules != edition.army:
            grow(league, _room.bytes_of(rules.as_json()))
            edition = league.editions.create(army_json=compact(rules.as_json()))
        # What was handed in as a secret stays one, even if the terms no longer ask for it.
        if terms.lists_are_hidden and not league.terms.lists_are_hidden:
            begun = league.pairings.exclude(began=None)
            seen = {*begun.values_list("army_a", flat=True), *begun.values_list("army_b", flat=True)}
            _current_lists(league).exclude(pk__in=seen - {None}).exclude(hangar=None).update(is_hidden=True)
        league.name, league.terms_json = name, terms.model_dump_json()
        league.save()
    # Apart, since reading every list takes too long to hold up the database for.
    lists = _current_lists(league).prefetch_related("rules")
    unfit = [each.pk for each in lists if faults_of(each.under(edition), terms)]
    with changing(league):
        _current_lists(league).exclude(pk__in=unfit).update(is_unfit=False)
        league.lists.filter(pk__in=unfit).update(is_unfit=True)
    return list(league.players.filter(army__in=unfit, army__is_hidden=False).order_by("pk"))


def set_setup(league: League, setup: Setup) -> None:
    with changing(league):
        setup_json = compact(setup.as_json())
        grow(league, len(setup_json) - len(league.setup_json))
        league.setup_json = setup_json
        league.save()


def set_open(league: League, is_open: bool) -> None:
    with changing(league):
        league.is_open = is_open
        league.save()


def set_over(league: League, is_over: bool) -> None:
    with changing(league):
        if league.is_over != is_over:
            league.pairings.filter(began=None).delete()
            league.is_over = is_over
            league.save()
            announce(league, f"An organiser {'ended' if is_over else 'reopened'} the season.")


def replace_link(league: League, column: str, seen: str) -> None:
    with changing(league):
        League.objects.filter(pk=league.pk, **{column: seen}).update(**{column: new_token()})
        league.refresh_from_db()


def _add_organiser(league: League, hangar: Hangar, name: str) -> None:
    require(
        league.organisers.count() < MOST_ORGANISERS, f"A league has at most {MOST_ORGANISERS} organisers."
    )
    require_room_to_organise(hangar)
    league.organisers.create(hangar=hangar, name=name)
    announce(league, f"{name} became an organiser.")


def admit_organiser(league: League, hangar: Hangar, name: str, token: str) -> None:
    with changing(league):
        require(token == league.claim_token, "This link has been used. Ask an organiser for a new one.")
        if not league.organisers.filter(hangar=hangar).exists():
            _add_organiser(league, hangar, name)
            league.claim_token = new_token()
            league.save()


def take_over(league: League, hangar: Hangar, player: Player) -> None:
    """So that a season outlives its last organiser's account."""
    with changing(league):
        require(not league.organisers.exists(), "This league has an organiser.")
        _add_organiser(league, hangar, player.name)


def _replace_claims(league: League) -> None:
    League.objects.filter(pk=league.pk).update(claim_token=new_token())
    players = [Player(pk=pk, claim_token=new_token()) for pk in league.players.values_list("pk", flat=True)]
    Player.objects.bulk_update(players, ["claim_token"])


def dismiss(league: League, organiser: Organiser) -> None:
    with changing(league):
        others = league.organisers.exclude(hangar=organiser.hangar_id)
        require(others.exists(), "A league needs an organiser. Add another first, or delete the league.")
        if league.organisers.filter(hangar=organiser.hangar_id).delete()[0]:
            # They have seen these links.
            _replace_claims(league)
            announce(league, f"{organiser} is no longer an organiser.")


def replace_links_known_to(hangar: Hangar) -> None:
    """Those that give a right. The others are the whole club's, and an organiser replaces them."""
    for league in League.objects.filter(organisers__hangar=hangar):
        with changing(league):
            _replace_claims(league)


@transaction.atomic
def delete(league: League) -> None:
    """Its matches stay with their players."""
    Match.objects.filter(pk__in=league.pairings.values("match")).update(in_league=False)
    league.delete()


def give_up_leagues(instance: Hangar, **_: Any) -> None:
    """Called as a hangar is deleted. A league lasts for as long as anyone in it has one."""
    for league in League.known_to(instance):
        people = (league.organisers.all(), league.players.exclude(hangar=None))
        if not any(rows.exclude(hangar=instance).exists() for rows in people):
            delete(league)
