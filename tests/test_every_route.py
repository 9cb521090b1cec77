"""Every route as its owner, a link holder and a stranger. A new route fails until it is listed here."""

import re

import pytest
from django.apps import apps

from builder.models import Hangar, Share
from builder.site import settings as real_settings
from builder.views import throttle
from games.models import Event, Match
from tests.games.leagues.rights import RIGHTS
from tests.routes import every_route
from tests.world import addresses, furnish, pages, routes

# They show nothing of anyone else, and act only on the visitor's own hangar.
OWN_HANGAR = {
    *("home", "game", "rules", "odds", "compare", "duel", "schema", "manifest", "service-worker", "offline"),
    *("mechstorm:battlefield", "mechstorm:layout", "mechstorm:layout-print"),
    *("new", "sample-copy", "import", "hangar", "hangar-empty-bin", "hangar-link", "hangar-export"),
    *("blank-sheets", "full-mech:shape", "stock-enlist", "stock-print", "stock-firepower", "stock-strength"),
    *("stock-export", "stock-json", "stock-csv", "stock-xlsx"),
    *("selection-matching", "selection-tags", "selection-enlist", "selection-print", "selection-export"),
    *("selection-delete", "selection-undelete"),
    *("hangar-paste", "import-progress", "matches", "match-new", "stock-live", "live-games", "live-marks"),
    *("prices", "stock-prices", "tables", "tables-drawn", "tables-plan"),
    *("first-game", "first-game-print", "first-battle"),
    *("account", "account-sign-up", "account-sign-in", "account-sign-out", "account-replace-link"),
    *("account-password", "account-email", "account-delete", "account-forgotten", "account-reset"),
}
# For the owner's cookie alone.
OWNER = {
    *("item", "item-clone", "item-delete", "item-undelete", "item-enlist", "item-share", "item-print"),
    *("item-history", "item-restore", "item-moves", "item-export", "item-json", "item-csv", "item-xlsx"),
    *("item-firepower", "item-strength", "item-fill", "item-variant", "item-photo", "item-following"),
    *("item-prices", "item-live", "live-game", "live-print", "live-link", "live-delete"),
    *("match", "match-delete", "match-restore", "match-destroy", "match-replace-link"),
    *("item-try", "trial", "trial-cancel", "trial-match"),
}
# For whoever has the link. A share link and a spectator's change nothing.
LINK = {
    *("shared", "shared-copy", "shared-print", "shared-export", "shared-json", "shared-csv", "shared-xlsx"),
    *("shared-firepower", "shared-strength", "shared-live", "shared-follow", "follow", "follow-marks"),
    *("seat", "seat-news", "seat-log", "seat-moment", "seat-links", "seat-report", "seat-file", "seat-print"),
    *("shared-prices", "invitation", "photo", "seat-plan", "seat-film"),
}
# For a seat that plays, and not for a spectator's.
PLAYER = {"seat-computer", "seat-advice", "seat-rematch"}
# Their addresses hold a link's secret, yet they are the owner's: the private link, and withdrawing.
SPECIAL = {"hangar-open", "invitation-withdraw"}
ATTEMPT = {
    "name": "Taken",
    "revision": 2,
    "op": "undo",
    "link": "frozen",
    "do": "note",
    "text": "Hi",
    "seen": 15,
}
MARK = "Privy"


@pytest.fixture
def world(hangar):
    return furnish(hangar, reword=lambda text: f"{MARK} {text}")


def all_rows():
    """Less the search index, which a search brings up to date with house rules."""

    def kept(model):
        return [each.attname for each in model._meta.concrete_fields if not each.name.startswith("indexed_")]

    return {
        model: list(model._base_manager.order_by("pk").values(*kept(model))) for model in apps.get_models()
    }


def assert_kept(before):
    """Others may add rows of their own, but every row that was there is as it was, with no new children."""
    after = all_rows()
    assert all(row in after[model] for model, rows in before.items() for row in rows)
    matches = {row["id"] for row in before[Match]}
    after[Event] = [row for row in after[Event] if row["match_id"] in matches]
    for model in (Share, apps.get_model("builder.LiveMark"), Event):
        assert after[model] == before[model]


def test_every_route_is_listed():
    """Those in `RIGHTS` are swept by `tests/games/leagues/test_routes.py`."""
    assert set(routes()) == OWN_HANGAR | OWNER | LINK | PLAYER | SPECIAL
    assert {route.name for route in every_route()} - set(routes()) == set(RIGHTS)


def test_the_owner_reaches_every_route_and_looking_stores_nothing(world, owner):
    before = all_rows()
    shown = {name for name, _, _ in pages(world, owner)}
    assert all_rows() == before
    for name in sorted((OWNER | LINK) - shown, key=lambda name: (name == "match-restore", name)):
        assert any(owner.post(url).status_code == 302 for url in addresses(world, name)) or name in (
            "match-replace-link",
            "match-restore",
            "item-variant",
            "item-photo",
        ), name


@pytest.mark.parametrize("visitor", ["stranger", "client"])
def test_the_owners_routes_are_missing_for_anyone_else(world, request, visitor):
    visitor, before = request.getfixturevalue(visitor), all_rows()
    for share in world.shares:
        visitor.get(share.get_absolute_url())
    for name in OWNER:
        for url in addresses(world, name):
            assert (visitor.get(url).status_code, visitor.post(url, ATTEMPT).status_code) == (404, 404), url
    assert {visitor.post(url).status_code for url in addresses(world, "invitation-withdraw")} == {404}
    assert all_rows() == before


def test_a_link_holder_sees_no_other_secret_and_changes_nothing(world, stranger):
    seats = [seat.token for match in world.matches for seat in match.seats.exclude(role="watch")]
    guests = [invitation.guest_token for invitation in world.invitations]
    secrets = [world.hangar.key, *(each.id for each in (*world.items, *world.live_games)), *seats, *guests]
    before = all_rows()
    for name in LINK:
        statuses = set()
        for url in addresses(world, name, role="watch"):
            reply = stranger.get(url)
            statuses.add(reply.status_code)
            assert not [secret for secret in secrets if secret.encode() in reply.content], url
            assert reply.status_code != 200 or "noindex" in reply["X-Robots-Tag"], url
            assert stranger.post(url, ATTEMPT).status_code < 500, url
        assert 200 in statuses or name == "shared-copy", name
    assert_kept(before)


def test_a_spectator_cannot_ask_the_computer_or_start_a_rematch(hangar, stranger):
    world, attempt = furnish(hangar, ["full-mech"]), ATTEMPT | {"level": "novice"}
    before = all_rows()
    for name in PLAYER:
        for url in addresses(world, name, role="watch"):
            assert {stranger.get(url).status_code, stranger.post(url, attempt).status_code} <= {403, 404, 405}
    assert all_rows() == before


def test_a_guessed_link_opens_nothing(world, stranger):
    for name in LINK | PLAYER | SPECIAL:
        for url in addresses(world, name):
            guess = re.sub(r"(?<=/)[a-z0-9]{16,}(?=[/.])", lambda secret: "a" * len(secret[0]), url)
            assert guess != url and stranger.get(guess).status_code in (404, 405), url


def test_the_other_routes_show_and_touch_nothing_of_another_hangar(world, client, stranger):
    before = all_rows()
    pointers = {"army": world.items[0].id, "mech": world.items[1].id, "id": world.items[1].id}
    for name in OWN_HANGAR:
        for url in addresses(world, name):
            for visitor in (client, stranger):
                assert MARK.encode() not in visitor.get(url, pointers, follow=True).content, url
    assert all_rows() == before
    before[Hangar] = [row for row in before[Hangar] if row["id"] == world.hangar.id]
    for name in sorted(OWN_HANGAR):
        for url in addresses(world, name):
            assert stranger.post(url, ATTEMPT | pointers).status_code < 500, url
    assert_kept(before)


def test_every_route_has_a_rate_limit(world, owner, settings):
    settings.RATE_LIMITS = dict.fromkeys(real_settings.RATE_LIMITS, (0.5, 3_600))
    for name in routes():
        for url in addresses(world, name):
            assert (owner.get(url).status_code, owner.post(url).status_code) == (429, 429), url


@pytest.mark.parametrize(
    ("kind", "name", "method", "query"),
    [
        ("write", "item", "post", ""),
        ("photo", "item-photo", "post", ""),
        *(("restore", name, "post", "") for name in ("item-restore", "item-undelete", "match-restore")),
        *(("share", name, "get", "") for name in sorted(LINK) if name.startswith("shared")),
    ],
)
def test_costly_routes_have_a_limit_of_their_own(
    owner, hangar, stranger, settings, kind, name, method, query
):
    url = next(addresses(furnish(hangar, ["full-mech"]), name)) + query
    settings.RATE_LIMITS, settings.BROWSER_RATE_LIMITS = {kind: (3, 3_600)}, {kind: (2, 3_600)}
    throttle.forget()
    mine = [getattr(owner, method)(url) for _ in range(4)]
    assert [reply.status_code == 429 for reply in mine] == [False, False, True, True]
    assert "from this browser" in mine[-1].text
    if name.startswith("shared"):
        theirs = [getattr(stranger, method)(url) for _ in range(2)]
        assert theirs[0].status_code != 429 and "from your network" in theirs[1].text
