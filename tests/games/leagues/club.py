"""A league that is run through its pages, with a browser for each person."""

from html import unescape

from django.test import Client
from django.urls import reverse

from builder.models import Hangar
from builder.models.stowing import stow
from builder.views.access import COOKIE
from games._seasons.campaign import Career
from games._seasons.season import Season
from games.models import League, Pairing
from tests.games.seats import post
from tests.pages import fields_of

NAMES = ("Red", "Blue", "Green", "Gold", "Grey", "Black", "White")


def browser(hangar=None):
    client = Client()
    client.hangar = hangar or Hangar.objects.create()
    client.cookies[COOKIE] = client.hangar.key
    return client


def text_of(reply):
    return " ".join(unescape(reply.text).split())


def submit(client, url, **typed):
    """Sends a page's fields as they stand, with these changed, and follows the reply. None unticks a box."""
    fields = {**fields_of(client.get(url).text), **{key.replace("__", "-"): typed[key] for key in typed}}
    return client.post(url, {key: value for key, value in fields.items() if value is not None}, follow=True)


class Club:
    """`terms` are fields of the form. The players take the first two sample armies in turn."""

    def __init__(self, game="mechstorm", players=0, hangar=None, **terms):
        self.organiser, self.phones = browser(hangar), {}
        limit = {"points_limit": ""} if game != "epishell" else {}
        reply = submit(self.organiser, f"/leagues/new/?game={game}", **{"name": "Winter", **limit, **terms})
        assert reply.redirect_chain, text_of(reply)
        self.pk = reply.context["league"].pk
        for number, name in enumerate(NAMES[:players]):
            assert self.join(name, f"sample-{number % 2}").redirect_chain, name

    @property
    def league(self):
        return League.objects.get(pk=self.pk)

    @property
    def season(self):
        return Season(self.league)

    def url(self, name="league", *args):
        return reverse(name, args=[self.league.token, *args])

    def join(self, name, army="sample-0"):
        """`army` is an option of the form, or a record to put in their hangar first."""
        phone = self.phones[name] = browser()
        option = army if isinstance(army, str) else stow(phone.hangar, army).pk
        return submit(phone, self.url("league-join"), name=name, list__army=option)

    def add_without_phone(self, name, army="sample-0"):
        return submit(self.organiser, self.url("league-add"), name=name, list__army=army)

    def player(self, name):
        return self.league.players.get(name=name)

    def career(self, name):
        return Career(self.player(name))

    def press(self, who, name, /, *args, **fields):
        """`who` is a player's name or a browser."""
        return self.phones.get(who, who).post(self.url(name, *args), fields, follow=True)

    def read(self, who, name="league", *args):
        return text_of(self.phones.get(who, who).get(self.url(name, *args), follow=True))

    def change_terms(self, **typed):
        return submit(self.organiser, self.url("league-edit"), **typed)

    def pair(self):
        """Gives what the draft's forms send back."""
        reply = self.press(self.organiser, "league-pair", self.league.round + 1)
        return fields_of(reply.text).get("seen", [""])[0]

    def begin_round(self):
        """Gives its pairings, with any bye last."""
        number = self.league.round + 1
        reply = self.press(self.organiser, "league-start", number, seen=self.pair())
        assert self.league.round == number, text_of(reply)
        return self.season.round(number)

    def start_match(self, pairing):
        reply = self.press(pairing.a.name, "league-play", pairing.pk)
        assert now(pairing).match, text_of(reply)
        return now(pairing).match

    def play(self, pairing, winner="A"):
        """By its match, which the other side concedes."""
        match, loser = self.start_match(pairing), "B" if winner == "A" else "A"
        assert post(match, loser, do="concede", side=loser)["result"] == "done"
        return match

    def report(self, pairing, result="A"):
        """By both players."""
        for player in pairing.players.values():
            self.press(player.name, "league-report", pairing.pk, result=result)

    def mark(self, pairing, side, **typed):
        phone = self.phones[pairing.players[side].name]
        return submit(phone, self.url("league-damage", pairing.pk, side.lower()), **typed)

    def rule(self, pairing, result, **more):
        return self.press(self.organiser, "league-rule", pairing.pk, result=result, **more)

    def points(self):
        return {player.name: line.points for player, line in self.season.table}


def now(pairing):
    return Pairing.objects.get(pk=pairing.pk)
