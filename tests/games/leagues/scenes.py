"""Leagues in every state, and an address for each of their routes: for the sweeps.

They are written without their pages, unlike `club.py`'s, since the sweeps build them so often.
"""

from functools import cache
from itertools import product

from django.urls import reverse

from builder.models import Hangar
from builder.rules.table import GAMES
from games._seasons import campaign, entering, organising, playing, results, rounds
from games._seasons.season import Season
from games.contenders import Contender
from games.forms.sides import samples_of
from games.leagues._terms import Campaign, Terms
from games.models import Seat
from tests.games.leagues.club import browser, now
from tests.routes import league_routes

RICH = Campaign(pay=1_000)
VEILED = "Veiled"


def found(hangar, game="mechstorm", name="Winter", **terms):
    rules = GAMES[game].army.model_validate({"name": "Terms", "points_limit": GAMES[game].starting_limit})
    return organising.found(hangar, name, Terms(**terms), rules)


@cache
def _short_list(game, name):
    army = samples_of(game)[0]
    units = army.units[:2] if game.has_points else army.units
    return army.but(name=name, units=[unit.but(name=name) for unit in units])


def sample(league, name="List"):
    """The list and each of its units have that name."""
    return Contender("", _short_list(league.game, name))


def enter(league, name, hangar=None, list_name="List", **options):
    return entering.join(
        league, hangar or Hangar.objects.create(), name, sample(league, list_name), **options
    )


def stamp(league):
    return rounds.stamp_of(Season(league).draft)


def draft(league, *pairs):
    """By hand, since Swiss would draw lots."""
    return [league.pairings.create(round=league.round + 1, a=a, b=b) for a, b in pairs]


def begin(league, *pairs):
    pairings = draft(league, *pairs)
    rounds.start(league, stamp(league))
    return [now(pairing) for pairing in pairings]


def agree(league, pairing, result="A"):
    for side in "AB":
        results.report(league, pairing, side, result)


def wreck(league, pairing, side="A", units=1):
    """Marks that side's first units as destroyed."""
    force = campaign.force_in(now(pairing), side)
    damage = [unit.wrecked if unit.index < units else {} for unit in force.units]
    campaign.mark(league, pairing.battles.get(player=pairing.players[side]), damage, [0] * len(damage))


def replace_first_unit(league, player):
    campaign.buy(league, player, 0, campaign.Career(player).force.units[0].whole_repair)


class Scene:
    """A club's leagues, with hidden lists. `reword` changes every text that anyone can type.

    A list that is still hidden is called `VEILED` and the name of whoever handed it in.
    """

    PEOPLE = ("Organiser", "Deputy", "Red", "Blue", "Green", "Gold", "White")

    def __init__(self, game="mechstorm", reword=str):
        self.game, self.reword = game, reword
        self.phones = {name: browser() for name in self.PEOPLE}
        self.players, self.games = {}, {}
        self.swiss, self.ladder, self.orphan = self._swiss(), self._ladder(), self._found("Orphan")
        self._enter(self.orphan, "Red")
        self.orphan.organisers.all().delete()
        self.mapped = found(self.phones["Organiser"].hangar, "epishell")

    def _found(self, name, **terms):
        terms |= {"lists_are_hidden": True, "notes": self.reword("Notes")}
        return found(self.phones["Organiser"].hangar, self.game, self.reword(name), **terms)

    def _enter(self, league, name, *, is_veiled=False):
        """The organiser adds whoever has no phone."""
        by = name if name in self.phones else "Organiser"
        list_name = VEILED + by if is_veiled else self.reword("List")
        player = enter(league, self.reword(name), self.phones[by].hangar, list_name, has_phone=by == name)
        self.players[league, name] = player
        return player

    def _swiss(self):
        """Round 1 is under way and round 2 is a draft. Red has a new list, Black is late and White is out."""
        league = self._found("Swiss", lists_may_change=True)
        organising.admit_organiser(
            league, self.phones["Deputy"].hangar, self.reword("Deputy"), league.claim_token
        )
        red, blue, green, gold, grey = (self._enter(league, each) for each in (*self.PEOPLE[2:6], "Grey"))
        self.games["fresh"], self.games["match"], _ = begin(league, (red, blue), (green, gold), (grey, None))
        self.match = playing.start_match(league, self.games["match"], green.hangar)
        results.report(league, self.games["match"], "A", "A")
        results.report(league, self.games["match"], "B", "B")
        entering.hand_in(league, red, red.hangar, sample(league, VEILED + "Red"), as_organiser=False)
        black, white = (self._enter(league, each, is_veiled=True) for each in ("Black", "White"))
        entering.set_dropped(league, white, True, as_organiser=False)
        draft(league, (red, green), (black, blue), (gold, grey))
        return league

    def _ladder(self):
        """A campaign. Red has fought Blue on paper, and White has yet to answer Blue's challenge."""
        league = self._found("Ladder", format="ladder", campaign=RICH)
        red, blue = (self._enter(league, each) for each in ("Red", "Blue"))
        _, white = (self._enter(league, each, is_veiled=True) for each in ("Green", "White"))
        fought = self.games["fought"] = rounds.challenge(league, red, blue, red.hangar)
        rounds.accept(league, fought)
        agree(league, fought)
        wreck(league, fought, units=2)
        replace_first_unit(league, red)
        results.rule(league, fought, "draw", self.reword("Ruling"))
        self.games["challenge"] = rounds.challenge(league, blue, white, blue.hangar)
        return league

    def _keys(self, league, route):
        rows = {"players": league.players, "games": league.pairings, "lists": league.lists}
        return rows[route.path.split("/")[3]].order_by("pk").values_list("pk", flat=True)

    def addresses(self, name, link="token"):
        """For every player, game, list and round. A new kind of parameter fails here until it has a value."""
        route = league_routes()[name]
        if name == "league-new":
            yield f"{reverse(name)}?game={self.game}"
        elif not route.parameters:
            yield reverse(name)
        elif name == "seat-league":
            yield from (reverse(name, args=[seat.token]) for seat in Seat.objects.filter(match=self.match))
        elif name == "league-claim":
            yield from (reverse(name, args=[each.claim_token]) for each in (self.swiss, self.grey))
        else:
            for league in (self.swiss, self.ladder):
                values = {"token": [getattr(league, link)], "number": [1, 2], "letter": "ab"}
                choices = (
                    self._keys(league, route) if each == "key" else values[each] for each in route.parameters
                )
                query = "?output=page" * ("print" in name)
                yield from (reverse(name, args=each) + query for each in product(*choices))

    @property
    def grey(self):
        return self.players[self.swiss, "Grey"]
