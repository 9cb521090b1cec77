import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from builder.models import Hangar, LiveGame, LiveMark, Share
from builder.models._room import bytes_used
from builder.rules import limits
from builder.rules.table import GAMES
from tests.live_games import Device, begin, boxes_of, live_url, marked, sample_army
from tests.pages import stored
from tests.strategies import damaged

BOX, OTHER = "1.armor1.1", "2.body1.2"


@pytest.fixture
def army(hangar):
    return sample_army(hangar)


@pytest.fixture
def phone(owner, army):
    return Device(owner, live_url(army))


def rename(army):
    army = stored(army)
    army.commit(army.content.but(name="Changed"), army.revision)


_WHO = st.integers(0, 1)
_STEPS = st.one_of(
    st.tuples(
        st.just("mark"), _WHO, st.sampled_from([BOX, OTHER, "turn"]), st.integers(0, 1), st.integers(0, 4)
    ),
    st.tuples(st.sampled_from(["sync", "lose the reply", "delay"]), _WHO),
    st.tuples(st.just("repeat"), st.integers(0, 20)),
)


@given(st.lists(_STEPS, min_size=4, max_size=16))
def test_any_order_of_two_devices_marks_and_repeats_converges(owner, army, steps):
    LiveGame.objects.all().delete()
    devices, sent, made = [Device(owner, live_url(army)) for _ in range(2)], [], {}
    for step, who, *mark in steps:
        device = devices[who % 2]
        if step == "mark":
            device.mark(*mark)
            made.setdefault(mark[0], []).append(device.marks[mark[0]])
        elif step == "repeat":
            assert not sent or device.post(sent[who % len(sent)]).status_code == 200
        else:
            sent.append(device.message())
            if step == "sync":
                device.sync()
            elif step == "lose the reply":
                device.post(sent[-1])
    for device in devices:
        device.sync()
    for message in reversed(sent):
        devices[0].post(message)
    for device in devices:
        device.sync()
    latest = {box: max(marks) for box, marks in made.items()}
    assert devices[0].marks == devices[1].marks == Device(owner, live_url(army)).marks == latest
    assert (LiveGame.objects.count(), LiveMark.objects.count()) == (bool(made), len(made))


@pytest.mark.parametrize("key", GAMES)
def test_every_box_of_every_game_can_be_marked_and_printed(owner, hangar, key):
    army = sample_army(hangar, key)
    device = Device(owner, live_url(army))
    for box in boxes_of(army.to_record()):
        device.mark(box)
    device.sync()
    assert marked(LiveGame.objects.get()) == set(boxes_of(army.to_record()))
    for layout in ("", "cards", "standees"):
        assert owner.get(f"/live/{device.id}/print/?output=page&layout={layout}").status_code == 200
    page = owner.get(f"/live/{device.id}/print/?output=page&summary=no").text
    fates = {
        "full-mech": "DESTROYED",
        "mechstorm": ">Lost<",
        "delayed-damage": "Eliminated",
        "epishell": "DESTROYED",
    }
    assert page.count(fates[key]) == army.to_record().size


def test_a_sync_reads_and_sends_no_more_after_many_marks(phone, army):
    def one_more(box):
        phone.mark(box)
        with CaptureQueriesContext(connection) as queries:
            return phone.sync()["marks"].keys(), len(queries)

    first, second, *rest, last = boxes_of(army.to_record())
    one_more(first)
    _, early = one_more(second)
    for box in rest:
        phone.mark(box)
    phone.sync()
    sent, late = one_more(last)
    assert sent == {last} and late <= early


def test_a_game_keeps_the_army_as_it_began_and_says_when_that_has_changed(phone, owner, army):
    name = army.name
    phone.mark(BOX)
    rename(army)
    assert phone.sync(opening=True)["hasChanged"]
    later = Device(owner, live_url(army))
    assert (later.state["army"]["name"], later.state["hasChanged"], list(later.marks)) == (name, True, [BOX])

    phone.mark("ended")
    phone.sync()
    new = Device(owner, live_url(army))
    assert (new.state["army"]["name"], new.state["hasChanged"], new.marks) == ("Changed", False, {})
    assert new.state["game"]["number"] == 2 and new.sync()["isPresent"]
    assert BOX in Device(owner, f"/live/{phone.id}/").marks


def test_two_devices_that_began_with_different_lists_each_keep_their_game(phone, owner, army):
    rename(army)
    tablet = Device(owner, live_url(army))
    phone.mark(BOX)
    tablet.mark(OTHER)
    assert phone.sync()["isPresent"] and tablet.sync()["isPresent"] and not phone.sync()["isPresent"]
    assert [marked(game) for game in LiveGame.listed(army.hangar)] == [{OTHER}, {BOX}]


def test_a_visitors_marks_are_their_own_and_outlast_the_link(phone, army, client):
    share = Share.objects.create(item=army)
    phone.mark(BOX)
    phone.sync()
    visitor = Device(client, live_url(share))
    assert visitor.marks == {} and not visitor.sync()["isGone"] and Hangar.objects.count() == 1
    visitor.mark(OTHER)
    share.delete()
    assert visitor.sync()["isGone"]
    assert not phone.sync()["marks"] and marked(LiveGame.objects.get(hangar=army.hangar)) == {BOX}
    assert list(Device(client, f"/live/{visitor.id}/").marks) == [OTHER]


def test_a_new_visitor_who_misses_the_first_reply_has_one_game(army, client):
    visitor = Device(client, live_url(Share.objects.create(item=army)))
    visitor.mark(BOX)
    visitor.post(visitor.message())
    del client.cookies["hangar"]
    visitor.sync()
    assert LiveGame.objects.get().hangar.key == client.cookies["hangar"].value


def test_nobody_else_reaches_a_game(phone, stranger, client):
    phone.mark(BOX)
    unbegun = phone.message()
    phone.sync()
    phone.mark(OTHER)
    for phone.client in (stranger, client):
        assert phone.post(unbegun).json() == phone.post(phone.message()).json() == {"lost": "elsewhere"}
    assert marked(LiveGame.objects.get()) == {BOX} and Hangar.objects.count() == 2


def test_two_hangars_with_the_same_shared_game_merge_and_keep_both(army, owner, stranger):
    url = live_url(Share.objects.create(item=army))
    devices = [Device(owner, url), Device(stranger, url)]
    for device, box in zip(devices, (BOX, OTHER), strict=True):
        device.mark(box)
        device.sync()
    owner.hangar.absorb(stranger.hangar)
    devices[1].client = owner
    assert [list(device.sync(since=0)["marks"]) for device in devices] == [[BOX], [OTHER]]


def test_a_deleted_game_is_told_from_one_that_a_backup_lacks(phone, owner, army):
    phone.mark(BOX)
    phone.sync()
    LiveGame.objects.all().delete()
    assert phone.sync() == {"lost": "unknown"}
    phone.id = begin(army).id
    owner.post(f"/live/{phone.id}/delete/")
    assert phone.sync() == {"lost": "deleted"}


def test_a_device_that_is_ahead_of_a_restored_server_gets_everything(phone):
    phone.mark(BOX)
    phone.sync()
    reply = phone.sync(since=50)
    assert reply["isWhole"] and list(reply["marks"]) == [BOX]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"marks": {"1.armor1.99": [1, 1]}}, 'the army has no box "1.armor1.99"'),
        ({"marks": {"9.armor1.1": [1, 1]}}, "the army has no box"),
        ({"marks": {"01.armor1.1": [1, 1]}}, "the army has no box"),
        ({"marks": {"1.heat.1\0": [1, 1]}}, "the army has no box"),
        ({"marks": {OTHER: [1, 1], BOX: [1, 2]}}, "must be 0 or 1, not 2"),
        ({"marks": {"turn": [1, 1000]}}, "must be at most 999"),
        ({"marks": {BOX: [10**16, 1]}}, "must be at most"),
        ({"marks": {BOX: True}}, "must be a list"),
        ({"marks": {str(n): [1, 1] for n in range(2_001)}}, "there are 2,001, and the most at once is 2,000"),
        ({"marks": {str(n): [1, 1] for n in range(30_000)}}, "more than 20,000 entries"),
        ({"version": 2}, "version: must be 1"),
        ({"source": "army:\0"}, "source:"),
    ],
)
def test_malformed_or_endless_marks_are_refused_with_the_cause(phone, changes, cause):
    for is_begun in (False, True):
        phone.mark("1.acted.1")
        reply = phone.post(phone.message(**changes))
        assert reply.status_code == 400 and cause in reply.text
        assert LiveMark.objects.count() == LiveGame.objects.count() == is_begun
        phone.sync()


@given(st.data())
def test_a_damaged_message_never_breaks_the_server(phone, data):
    phone.mark(BOX)
    assert phone.post(json.dumps(data.draw(damaged(phone.message())))).status_code in (200, 400)


def test_a_game_holds_only_so_many_marks(phone, monkeypatch):
    monkeypatch.setattr(limits, "MARKS_A_LIVE_GAME", 1)
    for value in (1, 0):
        phone.mark(BOX, value)
        phone.sync()
    phone.mark(OTHER)
    reply = phone.post(phone.message())
    assert reply.status_code == 409 and "at most 1 boxes. Start a new one." in reply.text


def test_games_count_against_the_quota_and_the_oldest_go(phone, army, hangar, settings, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_GAMES_AN_ARMY", 2)
    before = bytes_used(hangar)
    for number in (2, 3, 4):
        begin(army, number)
    assert [game.number for game in LiveGame.listed(hangar)] == [4, 3]
    settings.HANGAR_BYTES = before
    assert bytes_used(hangar) > before
    phone.mark(BOX)
    assert "Your hangar is full" in phone.post(phone.message(number=5)).text
    assert LiveGame.objects.count() == 2


def test_a_closed_site_says_why_a_visitors_marks_stay_on_the_device(army, settings):
    settings.CLOSED = True
    visitor = Device(Client(), live_url(Share.objects.create(item=army)))
    visitor.mark(BOX)
    assert "closed to new hangars" in visitor.post(visitor.message()).text


def test_an_army_with_too_many_rows_is_refused_with_the_limit(owner, army, monkeypatch):
    monkeypatch.setattr(limits, "TRACKS_A_LIVE_GAME", 30)
    reply = owner.get(live_url(army))
    assert reply.status_code == 409 and "more than 30 rows of boxes" in reply.text
