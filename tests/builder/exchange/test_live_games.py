import json

import pytest

from builder.exchange import archive
from builder.exchange.parcels import read_parcel
from builder.exchange.reading import Unreadable
from builder.models import ArmyList, Hangar, LiveGame, Share
from builder.rules.table import GAMES
from tests.live_games import Device, begin, live_url, marked, sample_army


def members_of(hangar):
    [members] = archive.split_into_parts(hangar)
    return members


def facts(hangar):
    games = hangar.live_games.order_by("created")
    return [
        (each.army, each.number, each.turn, each.ended, each.updated, marked(each) - {"followed"})
        for each in games
    ]


@pytest.mark.parametrize("key", GAMES)
def test_an_archive_brings_an_armys_games_along_but_not_the_opponents_link(hangar, stranger, key):
    army = sample_army(hangar, key)
    begin(army, ended=1)
    game = begin(army, 2, turn=3, followed=1)
    read_parcel(archive.write_archive(members_of(hangar)), "").store(stranger.hangar)
    assert facts(stranger.hangar) == facts(hangar)
    device = Device(stranger, live_url(ArmyList.objects.get(hangar=stranger.hangar)))
    assert device.marks.keys() == marked(game) - {"followed"} and not device.state["hasChanged"]
    assert device.sync()["link"] == ""


def test_a_visitors_game_is_in_their_own_archive(hangar, stranger, client_of):
    url = live_url(Share.objects.create(item=sample_army(hangar)))
    visitor = Device(stranger, url)
    visitor.mark("1.armor1.1")
    visitor.sync()
    assert not [name for name in members_of(hangar) if name.startswith("live/")]
    read_parcel(archive.write_archive(members_of(stranger.hangar)), "").store(new := Hangar.objects.create())
    assert Device(client_of(new), url).marks == visitor.marks


def test_importing_ones_own_archive_brings_back_only_the_missing_game(hangar):
    army = sample_army(hangar)
    first, _ = begin(army, ended=1), begin(army, 2)
    content, before = archive.write_archive(members_of(hangar)), facts(hangar)
    first.delete()
    parcel = read_parcel(content, "", into=hangar)
    assert [line.name for line in parcel.lines].count("Live sheets") == 2
    parcel.store(hangar, reuse=True)
    assert facts(hangar) == before and set(LiveGame.objects.values_list("source")) == {(f"army:{army.id}",)}


def test_a_mark_on_no_box_makes_an_archive_unreadable(hangar):
    name = f"live/{begin(sample_army(hangar)).id}.json"
    members = members_of(hangar)
    members[name] = json.dumps(json.loads(members[name]) | {"marks": {"1.wings.1": [1, 1]}}).encode()
    with pytest.raises(Unreadable, match=r'live/.*the army has no box "1\.wings\.1"'):
        read_parcel(archive.write_archive(members), "")
