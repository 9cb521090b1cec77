"""Who may do what at each route of a league, in the people of `scenes.Scene`."""

from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse

from builder.models import ArmyList, LiveGame
from games._seasons import organising
from games._seasons.campaign import Career
from games.models import League, Pairing
from tests.games.leagues.club import now
from tests.games.leagues.scenes import stamp
from tests.games.seats import seat_of
from tests.pages import fields_of
from tests.routes import league_routes

ORGANISERS = frozenset({"Organiser"})
# Visitors: the rival organises and plays in another league, and the newcomer has no hangar.
OUTSIDERS = frozenset({"Newcomer", "Rival"})
PLAYERS = frozenset({"Red", "Blue", "White"})
EVERYONE = ORGANISERS | PLAYERS | OUTSIDERS
NOBODY = frozenset()


@dataclass
class Right:
    league: str = "swiss"
    about: tuple = ()
    """The rest of its address: a name stands for that player, a key of `Scene.games` for that game."""
    reads: frozenset = NOBODY
    posts: frozenset = NOBODY
    fields: Callable = lambda scene: {}
    """Of a post that works."""
    done: Callable = lambda scene: False
    """False before that post, and true after it."""
    prepare: Callable | None = None
    sent_on: frozenset = NOBODY
    """Their post changes nothing, and they are told why without a 403."""
    is_watchable: bool = False
    """The read-only link does whatever an outsider can."""

    def address(self, scene, name, token=None):
        """By the link that the route is meant for, unless another is given."""
        league = getattr(scene, self.league)
        if name == "league-claim":
            return reverse(name, args=[token or scene.grey.claim_token])
        if name == "seat-league":
            return reverse(name, args=[token or seat_of(scene.match, "watch").token])
        if not league_routes()[name].parameters:
            return next(scene.addresses(name))
        found = (scene.games.get(each) or scene.players.get((league, each)) or each for each in self.about)
        about = [each(scene) if callable(each) else getattr(each, "pk", each) for each in found]
        return reverse(name, args=[token or league.token, *about]) + "?output=page" * ("print" in name)


def public(*about, league="swiss", **more):
    return Right(league, about, reads=EVERYONE, is_watchable=True, **more)


def button(who, done, *about, league="swiss", **more):
    return Right(league, about, posts=frozenset(who), done=done, **more)


def form(who, done, *about, **more):
    return button(who, done, *about, reads=frozenset(who), **more)


def typed(**fields):
    return lambda scene: {key.replace("__", "-"): value for key, value in fields.items()}


def as_shown(page, **changes):
    """The fields that the organiser's page has, less the one that would leave a receipt."""

    def fields(scene):
        shown = fields_of(scene.phones["Organiser"].get(page(scene)).text) | changes
        return {key: value for key, value in shown.items() if key not in ("once", "csrfmiddlewaretoken")}

    return fields


def at(name, league="swiss"):
    return lambda scene: reverse(name, args=[getattr(scene, league).token])


def has(rows, league="swiss", **conditions):
    return lambda scene: getattr(getattr(scene, league), rows).filter(**conditions).exists()


def lacks(rows, league="swiss", **conditions):
    return lambda scene: not has(rows, league, **conditions)(scene)


def swiss_is(**conditions):
    return lambda scene: League.objects.filter(pk=scene.swiss.pk, **conditions).exists()


def game_is(key, **conditions):
    return lambda scene: Pairing.objects.filter(pk=scene.games[key].pk, **conditions).exists()


def _seen(scene):
    return {"seen": stamp(scene.swiss)}


def _red_and_blue(scene):
    return _seen(scene) | {"player": [scene.players[scene.swiss, name].pk for name in ("Red", "Blue")]}


def _reds_career(scene):
    return Career(scene.ladder.players.get(name="Red"))


def _blue_against_green(scene):
    return {side: scene.players[scene.ladder, name].pk for side, name in (("a", "Blue"), ("b", "Green"))}


def _blues_list(scene):
    return scene.players[scene.swiss, "Blue"].army_id


RED, WHITE = ORGANISERS | {"Red"}, ORGANISERS | {"White"}
RIGHTS = {
    "leagues": Right(reads=EVERYONE),
    "league-new": form(
        EVERYONE,
        lambda scene: League.objects.filter(name="Spring").exists(),
        fields=as_shown(lambda scene: next(scene.addresses("league-new")), name="Spring"),
    ),
    # Its link is all the right that it needs. This one is Grey's, who has no phone.
    "league-claim": Right(
        reads=EVERYONE,
        posts=EVERYONE - PLAYERS,
        done=has("players", name="Grey", hangar__isnull=False),
        sent_on=PLAYERS,
    ),
    "seat-league": Right(reads=EVERYONE - OUTSIDERS),
    "league": public(),
    "league-board": public(),
    "league-csv": public(),
    "league-terms": public(),
    # It writes only to their own hangar.
    "league-build": button(
        EVERYONE, lambda scene: ArmyList.objects.filter(name="For Swiss").exists(), is_watchable=True
    ),
    "league-edit": form(
        ORGANISERS, swiss_is(name="Spring"), fields=as_shown(at("league-edit"), name="Spring")
    ),
    "league-setup": form(
        ORGANISERS,
        lambda scene: League.objects.get(pk=scene.mapped.pk).setup_json != "{}",
        league="mapped",
        fields=as_shown(at("league-setup", "mapped")),
    ),
    "league-join": Right(
        reads=EVERYONE,
        posts=EVERYONE - PLAYERS,
        fields=typed(name="Pink", list__army="sample-0"),
        done=has("players", name="Pink", hangar__isnull=False, army__isnull=False),
        sent_on=PLAYERS,
    ),
    "league-list": public(_blues_list),
    "league-players": public(),
    "league-add": form(
        ORGANISERS, has("players", name="Pink", hangar=None), fields=typed(name="Pink", list__army="sample-0")
    ),
    "league-player": public("Red", posts=RED, fields=typed(name="Pink"), done=has("players", name="Pink")),
    "league-hand-in": form(
        RED, lacks("players", name="Red", army__name="VeiledRed"), "Red", fields=typed(list__army="sample-0")
    ),
    "league-drop": button(RED, has("players", name="Red", has_dropped=True), "Red"),
    "league-back": button(WHITE, has("players", name="White", has_dropped=False), "White"),
    "league-remove": button(WHITE, lacks("players", name="White"), "White"),
    "league-force": public("Red", league="ladder"),
    "league-refit": button(
        RED,
        lambda scene: not _reds_career(scene).refits,
        "Red",
        league="ladder",
        fields=typed(take_back=0),
    ),
    "league-round": public(2),
    "league-round-print": public(1),
    "league-pair": button(
        ORGANISERS,
        has("pairings", round=2),
        2,
        prepare=lambda scene: scene.swiss.pairings.filter(round=2).delete(),
    ),
    "league-swap": button(ORGANISERS, has("pairings", round=2, a__name="Blue"), 2, fields=_red_and_blue),
    "league-discard": button(ORGANISERS, lacks("pairings", round=2), 2, fields=_seen),
    "league-start": button(ORGANISERS, swiss_is(round=2), 2, fields=_seen),
    # A player's own name takes the place of Blue's, so only an organiser can pair two others.
    "league-games": public(
        league="ladder",
        posts=ORGANISERS | PLAYERS,
        fields=_blue_against_green,
        done=has("pairings", "ladder", b__name="Green"),
    ),
    "league-game": public("fresh"),
    "league-play": button({"Red", "Blue"}, game_is("fresh", match__isnull=False), "fresh"),
    "league-game-print": public("fresh"),
    "league-live": button({"Red", "Blue"}, lambda scene: LiveGame.objects.exists(), "fresh"),
    "league-report": button(
        {"Red", "Blue"},
        lambda scene: not now(scene.games["fresh"]).is_untouched,
        "fresh",
        fields=typed(result="A"),
    ),
    "league-accept": button(
        {"White"}, game_is("challenge", began__isnull=False), "challenge", league="ladder"
    ),
    "league-call-off": button(
        WHITE | {"Blue"}, lacks("pairings", "ladder", began=None), "challenge", league="ladder"
    ),
    "league-damage": form(
        RED,
        lambda scene: not any(_reds_career(scene).latest.after),
        "fought",
        "a",
        league="ladder",
        fields=typed(unit0_kills=1),
    ),
    "league-rule": button(ORGANISERS, game_is("fresh", ruling="B"), "fresh", fields=typed(result="B")),
    "league-take-over": button({"Red"}, has("organisers", "orphan"), league="orphan"),
    "league-organise": Right(reads=ORGANISERS),
    "league-file": Right(reads=ORGANISERS),
    "league-replace-link": button(
        ORGANISERS,
        lambda scene: not swiss_is(token=scene.swiss.token)(scene),
        fields=lambda scene: {"link": "token", "seen": scene.swiss.token},
    ),
    "league-open": button(
        ORGANISERS,
        swiss_is(is_open=True),
        prepare=lambda scene: organising.set_open(scene.swiss, False),
    ),
    "league-close": button(ORGANISERS, swiss_is(is_open=False)),
    "league-end": button(ORGANISERS, swiss_is(is_over=True)),
    "league-reopen": button(
        ORGANISERS,
        swiss_is(is_over=False),
        prepare=lambda scene: organising.set_over(scene.swiss, True),
    ),
    "league-dismiss": button(
        ORGANISERS,
        lacks("organisers", name="Deputy"),
        fields=lambda scene: {"organiser": scene.swiss.organisers.get(name="Deputy").pk},
    ),
    "league-delete": button(ORGANISERS, lambda scene: not swiss_is()(scene), fields=typed(sure="on")),
}
