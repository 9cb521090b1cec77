"""The pages of a `Scene`, for the sweeps over every page."""

from django.urls import reverse

from tests.games.leagues.club import browser
from tests.games.leagues.rights import RIGHTS, Right

# Every route is shown to an organiser. These show what that does not: who looks, at what, in which league.
OTHER_VIEWS = [
    ("Newcomer", "league", "swiss"),
    ("Green", "league", "swiss"),
    ("Red", "league", "ladder"),
    ("Red", "league", "orphan"),
    ("Organiser", "league-terms", "ladder"),
    ("Organiser", "league-round", "swiss", 1),
    ("White", "league-player", "swiss", "White"),
    ("Red", "league-game", "swiss", "fresh"),
    ("Green", "league-game", "swiss", "match"),
    ("Organiser", "league-game", "ladder", "fought"),
    ("White", "league-game", "ladder", "challenge"),
]


def _views(scene):
    for name, right in RIGHTS.items():
        if right.reads and name != "seat-league":
            yield "Organiser", name, right.address(scene, name)
    yield "Newcomer", "league-claim", reverse("league-claim", args=[scene.swiss.claim_token])
    for person, name, league, *about in OTHER_VIEWS:
        yield person, name, Right(league, about).address(scene, name)


def league_pages(scene):
    """As `world.pages`. A reply's `client.hangar` is that of whoever looked."""
    for person, name, url in _views(scene):
        for variant in dict.fromkeys([url.removesuffix("?output=page"), url]):
            reply = (scene.phones.get(person) or browser()).get(variant)
            assert reply.status_code == 200, variant
            yield name, variant, reply
