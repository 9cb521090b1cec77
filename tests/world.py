"""A hangar with one of everything, and an address for every route: for tests that sweep the whole site."""

from dataclasses import dataclass, field, replace
from itertools import product
from random import Random

from django.urls import reverse

from builder.models import Share
from builder.models._following import FOLLOWED, follow
from builder.models._tag import TAG_LENGTH, set_tags
from builder.models.designs import design_for
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.table import GAMES
from games import invitations, log
from games.contenders import Contender
from games.files.entries import Entry, Rolled
from games.files.moments import state_of
from games.referees.full_mech._setup import FullMechSetup, generated_table
from games.referees.full_mech.actions import Initiative
from tests.games.seats import head_of, play_at_random, post, seat_of, start_match
from tests.games.support import opening_for
from tests.games.trials.support import finish, unplayed_trial
from tests.house_rules import (
    ARC_LANCE,
    CLUB_LANCE,
    CLUB_RULES,
    LANCER,
    RAIL_GUN,
    STORM_RULES,
    TANK,
    TANK_COLUMN,
)
from tests.live_games import begin
from tests.photographs import photograph
from tests.routes import every_route, league_routes

TEXT_KEYS = ("name", "notes", "abilities", "call_signs", "equipment", "pilots", "title")
# A game's house rules, and the things under them.
HOUSE_RULED = {"full-mech": (CLUB_RULES, LANCER, CLUB_LANCE), "mechstorm": (STORM_RULES, TANK_COLUMN)}
INVENTED = {each["type"] for each in (ARC_LANCE, RAIL_GUN, TANK)}


@dataclass
class World:
    hangar: object
    items: list = field(default_factory=list)
    photos: list = field(default_factory=list)
    shares: list = field(default_factory=list)
    live_games: list = field(default_factory=list)
    matches: list = field(default_factory=list)
    invitations: list = field(default_factory=list)
    trials: list = field(default_factory=list)


def _reworded(value, reword, key=""):
    if isinstance(value, dict):
        return {key: _reworded(each, reword, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_reworded(each, reword, key) for each in value or [""] * (key == "call_signs")]
    if key == "nickname":
        return reword(value)[: limits.NICKNAME_LENGTH].strip()
    is_text = isinstance(value, str) and (key in TEXT_KEYS or (key == "type" and value in INVENTED))
    return reword(value) if is_text else value


def _personal(record):
    """Its JSON, with every text that a player may add to it."""
    data = record.as_json()
    for unit in data.get("units", ()):
        unit["personal"] = {"pilots": ["Ace"], "notes": "Holds the flank"}
    for weapon in (weapon for unit in data.get("units", [data]) for weapon in unit.get("weapons", ())[:1]):
        weapon["nickname"] = "Bark"
    if "colours" in type(record).model_fields:
        data["colours"] = {"main": "#2f6d9a", "trim": "#e8c53a"}
    return data | ({"notes": "Painted"} if "photo" in type(record).model_fields else {})


def _follow_a_changed_link(world, item, reword):
    """The original is in the same hangar, as after a merge, so that there is no other."""
    changed = item.content.but(name=reword("Original"), notes=reword("Notes"))
    if getattr(changed, "prices", None):
        changed = changed.but(prices={"armor": 9}, weapons=changed.weapons[:-1])
    share = Share.objects.create(item=stow(world.hangar, changed))
    share.item._measure()
    follow(world.hangar, share, item.content, item.id)
    world.shares.append(share)


def _keep(world, item, reword):
    item.commit(item.content.but(name=f"{item.name} II"), item.revision)
    set_tags(item, [reword("Tag")[:TAG_LENGTH]])
    world.items.append(item)
    world.shares.append(Share.objects.create(item=item))
    if item.kind in FOLLOWED:
        _follow_a_changed_link(world, item, reword)


def _on_the_table(hangar, opening):
    """A guided battle against the computer, at the player's first move."""
    setup = FullMechSetup(table=generated_table(1, turn_limit=6))
    match = log.begin(hangar, replace(opening, setup=setup, computers={"B": "novice"}), guided=True)
    seat, last, referee, chance = seat_of(match, "both"), head_of(match), match.opening.referee, Random(1)
    while (state := state_of(referee, last)).to_act is None:
        action = referee.random_action(state, chance) if state.placing else Initiative(first="A")
        last = log.append(seat, last, log.Request(Entry(action, Rolled())))
    return match


def furnish(hangar, games=tuple(GAMES), reword=str):
    """`reword` changes every text that a player can type."""
    world = World(hangar)
    for game in map(GAMES.get, games):
        samples = game.part("builder.rules.{}.samples")
        designs = {design_for(design): design for design in samples.DESIGNS}.values()
        army, rival, *designs = (
            record.model_validate(_reworded(_personal(record), reword))
            for record in (*samples.ARMIES[:2], *designs)
        )
        for record in (army, *designs):
            item = stow(hangar, record)
            _keep(world, item, reword)
            if record is army:
                world.photos.append(photograph(item))
                world.live_games.append(begin(item, followed=1))
                if game.has_computer:
                    world.trials.append(finish(unplayed_trial(hangar, item)))
        ruled = (
            each.model_validate(_reworded(each.as_json(), reword)) for each in HOUSE_RULED.get(game.key, ())
        )
        for item in [stow(hangar, record, reuse=True) for record in ruled]:
            _keep(world, item, reword)
        opening = opening_for(army, rival)
        opening.names.update(A=reword("Red"), B=reword("Black"))
        match = start_match(hangar, opening)
        play_at_random(match, Random(1), 14)
        post(match, do="note", text=reword("A note"))
        world.matches.append(match)
        if game.key == "full-mech":
            world.matches.append(_on_the_table(hangar, opening))
        host = Contender(reword("Red"), army)
        world.invitations.append(invitations.invite(hangar, game, host, army.rulings, opening.setup))
    return world


def routes():
    """The parameters of every route but the leagues', by its name."""
    return {route.name: route.parameters for route in every_route() if route.name not in league_routes()}


def _seat(match, role):
    return seat_of(match, "A" if role == "both" and match.computer_b else role)


def _subjects(world, name, parameters, role):
    """The parameters that say which thing a route is about, for each such thing."""
    if "item_id" in parameters:
        return [{"kind": item.kind, "item_id": item.id} for item in world.items]
    if "match_id" in parameters:
        return [{"match_id": match.id} for match in world.matches]
    if "trial_id" in parameters:
        return [{"trial_id": trial.id} for trial in world.trials]
    if "game_id" in parameters:
        return [{"game_id": game.id} for game in world.live_games]
    if name.startswith("follow"):
        return [{"token": game.follow_token} for game in world.live_games]
    tokens = {
        "shared": world.shares,
        "seat": [_seat(match, role) for match in world.matches] if name.startswith("seat") else [],
        "invitation": world.invitations,
    }
    if holders := tokens.get(name.split("-")[0]):
        return [{"token": holder.token} for holder in holders]
    if name == "photo":
        return [{"digest": world.photos[0]}]
    if name == "hangar-open":
        return [{"key": world.hangar.key}]
    games = dict.fromkeys(match.game_key for match in world.matches)
    return [{key: game} for key in ("key", "game_key") if key in parameters for game in games] or [{}]


_OTHERS = {
    "kind": ["army"],
    "group": ["armies", "designs"],
    "shape": ["tank"],
    "number": [1],
    "name": ["army"],
    "letter": ["a"],
    "role": ["B"],
    "width": [4],
    "depth": [4],
    "seed": [7],
    "user_id": [1],
    "token": ["spent"],
}


def addresses(world, name, role="both"):
    """A route with a new kind of parameter fails here until it is given a value above."""
    parameters = routes()[name]
    for subject in _subjects(world, name, parameters, role):
        rest = [each for each in parameters if each not in subject]
        for values in product(*(_OTHERS[each] for each in rest)):
            yield reverse(name, kwargs={**subject, **dict(zip(rest, values, strict=True))})


def pages(world, client):
    """Every reply that its owner can get with a GET, by address."""
    extras = ("?output=page&reference=yes", "?as=markdown", "?as=bbcode")
    for name in routes():
        for address in addresses(world, name):
            variants = (
                extras[:1] if "print" in name or "report" in name else extras[1:] if "export" in name else ()
            )
            for url in (address, *(address + variant for variant in variants)):
                reply = client.get(url)
                assert reply.status_code < 500, url
                if reply.status_code == 200:
                    yield name, url, reply
