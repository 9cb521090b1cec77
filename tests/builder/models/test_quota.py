import json

import pytest
from django.core.cache import cache
from django.db import connection
from django.urls import reverse

from builder.exchange.parcels import read_parcel
from builder.models import Hangar, Item, MechDesign, Refused
from builder.models._room import MEGABYTE, bytes_used
from builder.models.stowing import stow
from builder.rules.full_mech.mech import Mech
from builder.rules.table import GAMES
from games.archive import export_all
from games.models import Match
from tests import excess
from tests.games.seats import post, start_match
from tests.games.support import skirmish
from tests.pages import BULWARK, Tab, stored
from tests.world import furnish

MECH = Mech(**BULWARK)


def database_bytes():
    sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with connection.cursor() as cursor:
        cursor.execute(
            sqlite if connection.vendor == "sqlite" else "SELECT pg_database_size(current_database())"
        )
        return cursor.fetchone()[0]


@pytest.fixture
def fill(settings, hangar):
    def lower_the_quota(to_share=1):
        settings.HANGAR_BYTES = int(bytes_used(hangar) * to_share)
        cache.clear()

    return lower_the_quota


@pytest.mark.parametrize("game", GAMES)
def test_three_long_matches_of_200_units_a_side_take_under_20_mb(hangar, game):
    before = database_bytes()
    read_parcel(excess.archive_of_matches(game), "").store(hangar)
    grown = database_bytes() - before
    assert [match.head for match in hangar.matches.all()] == [400] * 3
    assert grown < 20 * MEGABYTE and grown < 3 * bytes_used(hangar)


def test_the_sizes_that_are_kept_up_agree_with_a_fresh_measuring(hangar):
    furnish(hangar)
    for item in Item.objects.all():
        item._measure()
        assert Item.objects.get(pk=item.pk).stored_bytes == pytest.approx(item.stored_bytes, rel=0.2)


def test_a_full_hangar_takes_nothing_new_by_any_way_in(hangar, owner, stranger, fill):
    world, theirs = furnish(hangar, ["full-mech"]), furnish(stranger.hangar, ["mechstorm"])
    mech = world.items[1]
    fill()
    before = bytes_used(hangar), hangar.items.count(), hangar.matches.count()
    for address, fields in (
        ("/games/full-mech/new/mech/", {}),
        ("/games/full-mech/samples/armies/0/", {}),
        (f"{mech.get_absolute_url()}clone/", {}),
        (f"{mech.get_absolute_url()}share/", {"link": "frozen"}),
        (f"{theirs.shares[0].get_absolute_url()}copy/", {}),
    ):
        assert "Your hangar is full" in owner.post(address, fields, follow=True).text, address
    for content in (excess.archive_of_mechs(1), json.dumps(next(export_all(hangar))).encode()):
        with pytest.raises(Refused, match="is full"):
            read_parcel(content, "").store(hangar)
    with pytest.raises(Refused, match="is full"):
        start_match(hangar, skirmish())
    assert (bytes_used(hangar), hangar.items.count(), hangar.matches.count()) == before
    assert stow(stranger.hangar, MECH)


def test_edits_and_play_go_on_into_the_margin_and_then_say_why_not(hangar, owner, fill):
    furnish(hangar, ["full-mech"])
    mech, match = stow(hangar, MECH), start_match(hangar, skirmish())
    tab = Tab(owner, mech)
    fill()
    tab.send(armor="30")
    assert stored(mech).content.armor == 30 and post(match, do="note", text="Hm")["result"] == "done"
    fill(0.9)
    assert "Your hangar is full" in tab.send(armor="20") and tab.fields["armor"] == "20"
    assert stored(mech).content.armor == 30
    assert "can only be ended" in post(match, do="note", text="Hm")["message"]
    assert post(match, do="concede", side="A")["result"] == "done"


def test_a_hangar_far_past_its_quota_is_exported_and_cleared(hangar, owner, fill, settings):
    world = furnish(hangar, ["full-mech"])
    things = hangar.items.count()
    fill(0.5)
    assert "is full" in owner.get(reverse("hangar")).text
    assert world.items[0].name in owner.get(reverse("hangar-link")).text
    archive = owner.get(reverse("hangar-export")).content
    for item in hangar.items.order_by("kind"):
        owner.post(f"{item.get_absolute_url()}delete/")
    owner.post(reverse("hangar-empty-bin"))
    for match in world.matches:
        for action in ("delete", "destroy"):
            owner.post(reverse(f"match-{action}", args=[match.id]))
    assert not Item.objects.exists() and not Match.objects.exists()
    assert stow(hangar, MECH)

    settings.HANGAR_BYTES = 0
    read_parcel(archive, "").store(other := Hangar.objects.create())
    assert (other.items.count(), other.matches.count()) == (things, len(world.matches))


def test_an_archive_past_the_quota_is_refused_in_its_preview(settings, hangar):
    settings.HANGAR_BYTES = MEGABYTE
    with pytest.raises(Refused, match="more than the 1 MB"):
        read_parcel(excess.archive_of_mechs(900), "")
    read_parcel(excess.archive_of_mechs(400), "", into=hangar).store(hangar)
    with pytest.raises(Refused, match=r"would take 0\.\d MB, and your hangar has 0\.\d MB left of its 1 MB"):
        read_parcel(excess.archive_of_mechs(400), "", into=hangar)
    assert MechDesign.objects.count() == 400
