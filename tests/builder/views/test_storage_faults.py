"""What players and monitors are told. SQLite's limit on its pages stands in for a full disk."""

import errno
import shutil

import psycopg
import pytest
from django.db import OperationalError, connection

from builder.models import Item
from builder.views import _storage_faults
from tests.games.seats import start_match, url_of
from tests.games.support import skirmish
from tests.pages import Tab

HTMX = {"HX-Request": "true"}
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def no_more_pages():
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has a limit on its pages")

    def limit():
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA max_page_count = 1")  # It stops at the present size.

    yield limit
    connection.close()


def first_refusal(send):
    return next(reply for number in range(200) if (reply := send(number)).status_code >= 400)


def test_every_way_of_writing_says_that_the_disk_is_full(owner, hangar, mech, no_more_pages):
    tab, seat = Tab(owner, mech), url_of(start_match(hangar, skirmish()), "both")
    no_more_pages()
    for send in (
        lambda n: owner.post(tab.url, tab.fields | {"name": f"{n}", "revision": n + 1}, headers=HTMX),
        lambda n: owner.post(seat, {"do": "note", "text": "Hm", "seen": n}, headers=HTMX),
        lambda n: owner.post("/games/full-mech/samples/armies/0/", {"once": n}),
    ):
        reply = first_refusal(send)
        assert reply.status_code == 507 and "disk is full" in reply.text and "busy" not in reply.text
    health = owner.get("/health")
    assert (health.status_code, health.json()) == (503, {"status": "disk full"})
    assert all(owner.get(page).status_code == 200 for page in (tab.url, seat, "/hangar/export/"))
    assert all(owner.get(item.get_absolute_url()).status_code == 200 for item in Item.objects.all())


def test_a_monitor_hears_of_a_full_disk_before_a_player_does(client, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's disk cannot be seen from here")
    usage = shutil.disk_usage(".")._replace(free=4_096)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda folder: usage)
        assert client.get("/health").json() == {"status": "disk full"}
    assert client.get("/health").json() == {"status": "ok"}


@pytest.mark.parametrize(
    ("cause", "status", "words"),
    [
        (psycopg.errors.DiskFull(), 507, "disk is full"),
        (psycopg.errors.ReadOnlySqlTransaction(), 507, "cannot write"),
        (psycopg.errors.DataCorrupted(), 503, "is damaged"),
        (psycopg.errors.AdminShutdown(), 503, "is busy"),
    ],
)
def test_postgresqls_faults_are_told_apart(rf, cause, status, words):
    error = OperationalError()
    error.__cause__ = cause
    reply = _storage_faults.reply_to(rf.get("/", headers=HTMX), error)
    assert reply.status_code == status and words in reply.text


def test_of_other_files_faults_only_a_full_disk_is_named(rf):
    assert _storage_faults.reply_to(rf.get("/"), OSError(errno.ENOSPC, "")).status_code == 507
    assert _storage_faults.reply_to(rf.get("/"), OSError(errno.ENOENT, "")) is None
