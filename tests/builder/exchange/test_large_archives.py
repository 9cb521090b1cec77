"""A large import or export holds nobody up. Real threads and commits, since that is what is tried."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from builder.exchange import _export, archive
from builder.exchange.parcels import read_parcel
from builder.models import Hangar, Item, Refused, _staging
from builder.models.stowing import stow
from builder.rules import limits
from builder.rules.full_mech.army import FullMechArmy
from builder.rules.full_mech.mech import Mech
from games.models import Match
from tests import excess
from tests.pages import BULWARK
from tests.serving import PATIENCE

COUNT, HALFWAY = 40, 20
ARCHIVE = excess.archive_of_mechs(COUNT)
with_commits = pytest.mark.django_db(transaction=True)


def bring(client, **more):
    return client.post(reverse("import"), {"file": SimpleUploadedFile("hangar.zip", ARCHIVE), **more})


@contextmanager
def stopped_halfway(client, monkeypatch, then=lambda: None):
    """Yields while the client's import stands between two items, and lets it go on afterwards."""
    reached, released, store_item = threading.Event(), threading.Event(), archive.store_item

    def store(hangar, item, ids, home):
        if len(ids) == HALFWAY:
            reached.set()
            released.wait(PATIENCE)
            then()
        store_item(hangar, item, ids, home)

    def send():
        try:
            return bring(client, confirm=confirm)
        finally:
            connection.close()

    confirm = bring(client).context["fingerprint"]
    monkeypatch.setattr(archive, "store_item", store)
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(send)
        try:
            assert reached.wait(PATIENCE)
            yield reply
        finally:
            released.set()


@with_commits
def test_halfway_others_write_and_its_owner_sees_only_progress(owner, stranger, hangar, monkeypatch):
    with stopped_halfway(owner, monkeypatch) as reply:
        assert stranger.post("/games/full-mech/new/mech/").status_code == 302
        assert not hangar.items.exists() and Hangar.objects.count() == 2
        second_tab = Client()
        second_tab.cookies = owner.cookies
        progress = {"doing": "Importing", "done": HALFWAY, "total": COUNT}
        assert second_tab.get(reverse("import-progress")).json() == progress
        assert stranger.get(reverse("import-progress")).json() == {}
    assert reply.result().status_code == 302 and hangar.items.count() == COUNT
    assert owner.get(reverse("import-progress")).json() == {} and Hangar._base_manager.count() == 2


@with_commits
def test_one_that_fails_halfway_leaves_nothing(owner, monkeypatch):
    def fail():
        raise RuntimeError("The test breaks the import.")

    with stopped_halfway(owner, monkeypatch, fail) as reply:
        assert Item.objects.count() == HALFWAY
    assert isinstance(reply.exception(), RuntimeError)
    assert not Item.objects.exists() and Hangar._base_manager.count() == 1


@with_commits
def test_one_whose_hangar_fills_meanwhile_leaves_nothing(owner, hangar, monkeypatch):
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", COUNT)
    with stopped_halfway(owner, monkeypatch) as reply:
        mech = stow(hangar, Mech(**BULWARK))
    assert "Nothing was imported" in reply.result().text and Item.objects.get().id == mech.id


def test_what_a_killed_server_left_is_cleared_by_a_later_import(hangar):
    dead, live = (Hangar.objects.create(is_staging=True) for _ in range(2))
    for staging in (dead, live):
        read_parcel(excess.archive_of_matches(matches=1, notes=1), "").store(staging)
        stow(staging, FullMechArmy(name="Lance", units=[BULWARK]))
    Hangar._base_manager.filter(pk=dead.pk).update(created=timezone.now() - timedelta(hours=3))
    read_parcel(ARCHIVE, "").store(hangar)
    assert set(Hangar._base_manager.all()) == {hangar, live}
    assert (Item.objects.count(), Match.objects.count()) == (COUNT + 2, 1)


def test_one_that_may_have_been_cleared_never_arrives(hangar, monkeypatch):
    monkeypatch.setattr(_staging, "_LIFE", timedelta(0))
    with pytest.raises(Refused, match="more than an hour"):
        read_parcel(ARCHIVE, "").store(hangar)
    assert not Item.objects.exists()


def test_the_count_is_refused_before_any_item_is_read(owner, hangar, monkeypatch):
    stow(hangar, Mech(**BULWARK))
    monkeypatch.setattr(limits, "ITEMS_A_HANGAR", COUNT)
    monkeypatch.delattr(archive, "read_item")
    assert f"at most {COUNT} things" in bring(owner).text


@with_commits
@pytest.mark.parametrize("work", ["archive", "matches", "army", "empty the bin", "delete the hangar"])
def test_no_transaction_grows_with_the_work(owner, hangar, work):
    rows_written, many = [0], 150

    def count_rows(execute, sql, *rest):
        result = execute(sql, *rest)
        if re.match('(INSERT INTO|DELETE FROM) "(builder_version|games_event)"', sql):
            # SQLite counts an insert's rows only once they are fetched, and PostgreSQL takes them as arrays.
            rows_written[-1] += max(sql.count("), (") + ("INSERT" in sql), rest[-1]["cursor"].rowcount)
            connection.on_commit(lambda: rows_written.append(0))
        return result

    if work in ("empty the bin", "delete the hangar"):
        read_parcel(excess.archive_of_mechs(many), "").store(hangar)
        hangar.items.update(deleted=timezone.now())
    with connection.execute_wrapper(count_rows):
        if work == "archive":
            read_parcel(excess.archive_of_mechs(many), "").store(hangar)
        elif work == "matches":
            read_parcel(excess.archive_of_matches("mechstorm", 1, many), "").store(hangar)
        elif work == "army":
            stow(hangar, FullMechArmy(name="Host", units=[BULWARK | {"name": f"{n}"} for n in range(many)]))
        elif work == "empty the bin":
            owner.post(reverse("hangar-empty-bin"))
        else:
            owner.post(reverse("account-delete"), {"word": "delete"})
    assert sum(rows_written) >= many and max(rows_written) <= 50


def test_a_part_of_an_export_packs_only_its_own_items(owner, hangar, monkeypatch):
    read_parcel(ARCHIVE, "").store(hangar)
    monkeypatch.setattr(limits, "FILE_BYTES", 9_000)
    links = re.findall(
        r'href="(\?part=[^"]+)"', owner.get(reverse("hangar-export")).text.replace("&amp;", "&")
    )
    packed, pack_items, names = [], _export.pack_items, []
    monkeypatch.setattr(
        _export, "pack_items", lambda items: (packed.append(each) or each for each in pack_items(items))
    )
    for link in links:
        part = read_parcel(owner.get(reverse("hangar-export") + link).content, "")
        names += [line.name for line in part.lines]
        assert len(packed) == len(names)
    assert len(links) > 2 and sorted(names) == sorted(hangar.items.values_list("name", flat=True))

    hangar.items.first().delete()
    assert "has changed" in owner.get(reverse("hangar-export") + links[1]).text
