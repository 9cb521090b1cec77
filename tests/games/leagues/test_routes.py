"""Every route of a league as an organiser, a player, a visitor and a stranger. `rights.py` says who may."""

import re
from collections import defaultdict
from contextlib import contextmanager
from itertools import product

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from builder.models import Hangar
from builder.site import settings as real_settings
from games.models import HandedList, League, Pairing, Seat
from tests.games.leagues.club import browser
from tests.games.leagues.rights import EVERYONE, ORGANISERS, OUTSIDERS, RIGHTS
from tests.games.leagues.scenes import VEILED, Scene, begin, draft, enter, found, stamp
from tests.page_forms import everything
from tests.paper import pages_of
from tests.routes import league_routes

# The others take no link of a league.
UNDER_A_LINK = [
    name for name in RIGHTS if name not in ("leagues", "league-new", "league-claim", "seat-league")
]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def writes():
    """Gives the statements that wrote, which is quicker than comparing every row after every request."""
    statements = []

    def note(execute, sql, *rest):
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
            statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield statements


def secrets_now(hangars):
    """Each secret, with the hangars that may be shown it."""
    allowed = defaultdict(set, {key: set() for key in Hangar.objects.values_list("key", flat=True)})
    for league in League.objects.all():
        organisers = set(league.organisers.values_list("hangar", flat=True))
        for holder in (league, *league.players.all()):
            allowed[holder.claim_token] = organisers
    for pairing in Pairing.objects.exclude(match=None).select_related("a", "b"):
        for seat in Seat.objects.filter(match=pairing.match_id).exclude(role="watch"):
            allowed[seat.token] = {pairing.players[side].hangar_id for side in seat.sides}
    # By its games and not by its flag, so that a flag that is cleared too soon is caught.
    played = {
        key for pair in Pairing.objects.exclude(began=None).values_list("army_a", "army_b") for key in pair
    }
    opened = {*HandedList.objects.filter(pk__in=played - {None}).values_list("name", flat=True)}
    return allowed | {
        (VEILED + name).lower(): {pk} for name, pk in hangars.items() if VEILED + name not in opened
    }


def all_of(reply):
    """Its headers, messages and content."""
    said = " ".join(map(str, getattr(reply.wsgi_request, "_messages", ())))
    return f"{dict(reply.headers)} {said} {reply.getvalue().decode(errors='replace')}".lower()


class Sweep:
    """Every request goes through `ask`, which looks for secrets in the reply."""

    def __init__(self):
        self.scene = scene = Scene()
        rival = browser()
        self.rivals_league = found(rival.hangar)
        self.hangars = {name: phone.hangar for name, phone in (scene.phones | {"Rival": rival}).items()}
        players = [enter(self.rivals_league, "Rival", rival.hangar), enter(self.rivals_league, "Other")]
        begin(self.rivals_league, players)
        draft(self.rivals_league, players)
        self.client, self.secrets = Client(), self._secrets()
        self.joining_tokens = {each.watch_token: each.token for each in League.objects.all()}

    def _secrets(self):
        return secrets_now({name: hangar.pk for name, hangar in self.hangars.items()})

    def ask(self, person, url, fields=None):
        """A GET, or with fields a POST. The reply has `wrote`."""
        hangar, link = self.hangars.get(person), url.split("/")[2]
        self.client.cookies.clear()
        self.client.cookies.load({"hangar": hangar.key} if hangar else {})
        with writes() as statements:
            reply = self.client.get(url) if fields is None else self.client.post(url, fields)
        reply.wrote, where = bool(statements), f"{person} at {url} with {fields}"
        assert reply.status_code < 500, where
        assert fields is not None or not statements, where
        assert reply.status_code != 200 or "noindex" in reply["X-Robots-Tag"], where

        secrets, text = self._secrets() if statements else self.secrets, all_of(reply)
        asker = hangar.pk if hangar and link not in self.joining_tokens else None
        shown = [each for each, who in secrets.items() if each in text and asker not in who and each != link]
        assert not shown, where
        assert link not in self.joining_tokens or self.joining_tokens[link] not in text, where
        return reply

    def address(self, name, token=None):
        return RIGHTS[name].address(self.scene, name, token)

    def each_route(self, names=RIGHTS):
        """With the fields of a post that would work."""
        for name in names:
            right = RIGHTS[name]
            with undone():
                if right.prepare:
                    right.prepare(self.scene)
                yield name, right, right.fields(self.scene)

    def assert_refused(self, person, url, fields, statuses=(403, 404)):
        reply = self.ask(person, url, fields)
        assert reply.status_code in statuses and not reply.wrote, f"{person} at {url} with {fields}"


@pytest.fixture
def sweep(db):
    return Sweep()


def methods(right, fields):
    """What to send for each method that the route takes, with who may."""
    return [(sent, allowed) for sent, allowed in ((None, right.reads), (fields, right.posts)) if allowed]


def test_with_the_leagues_link_each_can_do_what_is_theirs_and_no_more(sweep):
    for name, right, fields in sweep.each_route():
        url = sweep.address(name)
        assert not right.done(sweep.scene), name
        if not (right.reads and right.posts):
            sweep.assert_refused("Organiser", url, fields if right.reads else None, [405])
        # What a newcomer can read, anyone can.
        for person in ["Newcomer"] if right.is_watchable and right.reads else EVERYONE if right.reads else ():
            if person in right.reads:
                is_led_on = name == "seat-league" or (name == "league-join" and person in right.sent_on)
                assert sweep.ask(person, url).status_code == (302 if is_led_on else 200), (name, person)
            else:
                sweep.assert_refused(person, url, None)
        for person in EVERYONE if right.posts else ():
            if person in right.posts:
                with undone():
                    assert sweep.ask(person, url, fields).status_code == 302, (name, person)
                    assert right.done(sweep.scene), (name, person)
            elif person in right.sent_on:
                before = everything()
                assert sweep.ask(person, url, fields).status_code in (200, 302) and everything() == before
            else:
                sweep.assert_refused(person, url, fields)


def test_the_read_only_link_knows_nobody_and_changes_nothing(sweep):
    for name, right, fields in sweep.each_route(UNDER_A_LINK):
        url = sweep.address(name, getattr(sweep.scene, right.league).watch_token)
        for sent, allowed in methods(right, fields):
            for person in ("Organiser", *sorted(allowed - ORGANISERS)[-1:]):
                if right.is_watchable and allowed >= OUTSIDERS:
                    with undone():
                        assert sweep.ask(person, url, sent).status_code in (200, 302), (name, person)
                else:
                    sweep.assert_refused(person, url, sent)


def test_a_stranger_reaches_nothing(sweep):
    """By a guess, by a link of another kind, or by the link of a league that they organise."""
    scene, rival = sweep.scene, sweep.hangars["Rival"]
    for name, right, fields in sweep.each_route([*UNDER_A_LINK, "league-claim", "seat-league"]):
        league = getattr(scene, right.league)
        other_kind = league.claim_token if name in UNDER_A_LINK else league.watch_token
        tries = [("Organiser", "a" * 16), ("Organiser", other_kind)]
        tries += [("Rival", sweep.rivals_league.token)] * ("key" in league_routes()[name].parameters)
        for (person, token), (sent, _) in product(tries, methods(right, fields)):
            sweep.assert_refused(person, sweep.address(name, token), sent, [404])

    # These name a player or an organiser in a field.
    ladder = found(rival, format="ladder")
    enter(ladder, "Rival", rival)
    theirs = {"league-swap": sweep.rivals_league, "league-dismiss": ladder, "league-games": ladder}
    before = everything()
    for name, league in theirs.items():
        sweep.ask(
            "Rival", sweep.address(name, league.token), RIGHTS[name].fields(scene) | {"seen": stamp(league)}
        )
        assert everything() == before, name


def test_no_page_of_any_player_game_or_list_shows_a_secret(sweep):
    lookers, seen = {"Organiser": "token", "Green": "token", "White": "watch_token"}, defaultdict(set)
    for name, (person, link) in product((name for name in RIGHTS if RIGHTS[name].reads), lookers.items()):
        for url in sweep.scene.addresses(name, link):
            text = all_of(sweep.ask(person, url))
            seen[person] |= {secret for secret in sweep.secrets if secret in text}
    # What each may see is found, so the search can fail.
    assert {"veiledorganiser", sweep.scene.grey.claim_token} <= seen["Organiser"]
    assert "veiledgreen" in seen["Green"]


@pytest.mark.usefixtures("pango", "db")
def test_nor_does_a_rounds_pdf():
    scene = Scene()
    for number in (1, 2):
        url = reverse("league-round-print", args=[scene.swiss.token, number])
        text = " ".join(pages_of(scene.phones["Organiser"].get(url, {"output": "pdf"}).getvalue())).lower()
        assert "red" in text and VEILED.lower() not in text and scene.swiss.token not in text


def test_odd_input_is_never_a_fault(sweep):
    odd, query = ("\0", "9" * 30, "²"), f"unit=%00&page={'9' * 30}&seen=%00&part=%00&game=%00"
    for name, right, fields in sweep.each_route():
        url, person = sweep.address(name), min((right.posts or right.reads) - OUTSIDERS)
        spoilt = [{}, *(dict.fromkeys(fields, value) for value in odd)] if fields else []
        if 1 < len(fields) < 5:
            # One at a time as well, or the first check would hide the others.
            spoilt += [fields | {key: value} for key, value in product(fields, (*odd, []))]
        tries = [(url, sent) for sent in spoilt]
        tries += [(f"{url}{'&' if '?' in url else '?'}{query}", None)] * bool(right.reads)
        for number in (0, 10**30) if right.about else ():
            far = re.sub(r"(?<=/)\d+(?=/)", str(number), url)
            tries += [(far, sent) for sent, _ in methods(right, fields)]
        for address, sent in tries:
            with undone():
                sweep.ask(person, address, sent)


def test_every_route_has_a_rate_limit(sweep, settings):
    settings.RATE_LIMITS = dict.fromkeys(real_settings.RATE_LIMITS, (0.5, 3_600))
    for name, right in RIGHTS.items():
        sweep.assert_refused("Organiser", sweep.address(name), {} if right.posts else None, [429])
