"""Real servers whose database is taken away, emptied, damaged or out of room."""

import json
import os
import shutil
import subprocess
from contextlib import suppress

import pytest

from tests.serving import Designer, Site, Visitor

HTMX = {"HX-Request": "true"}
SERVE = ("serve", "--port=0", "--no-browser")


def health(visitor):
    reply = visitor.get("/health")
    return reply.status, json.loads(reply.body)["status"]


def try_to_save(designer, name="Unsaved"):
    changes = {"name": name, "revision": designer.confirmed + 1, "op": "save"}
    return designer.visitor.post(designer.path, designer.fields | changes, HTMX)


def use(site):
    """Leaves one saved design, and gives its designer."""
    with site.serving("--no-browser") as server:
        designer = Designer(Visitor(server.port))
        designer.save()
    return designer


def test_restore_refuses_while_a_server_runs(site):
    with site.serving("--no-browser") as server:
        designer = Designer(Visitor(server.port))
        site.run("backup", "backup.zip")
        designer.save()
        assert "Stop it first" in site.run("restore", "--overwrite", "backup.zip", status=2)
        designer.save()
        assert designer.stored(server.port) == 2
    site.run("restore", "--overwrite", "backup.zip")
    with site.serving("--no-browser") as server:
        assert designer.stored(server.port) == 0


@pytest.mark.parametrize("how", ["moved", "deleted", "replaced"])
def test_no_save_is_confirmed_once_the_database_is_gone_and_none_is_lost(ready_site, how):
    file = ready_site.data / "mechwright.sqlite3"
    with ready_site.serving("--no-browser") as server:
        designer = Designer(Visitor(server.port))
        designer.save()
        if how == "deleted":
            file.unlink()
        else:
            moved = file.rename(ready_site.folder / "moved")
        if how == "replaced":
            shutil.copy(moved, file)
        reply = try_to_save(designer)
        assert reply.status == 503 and "has been moved or replaced" in reply.text
        assert health(designer.visitor) == (503, "database moved")
    [rescued] = ready_site.data.glob("backups/rescued-*.sqlite3")
    assert str(rescued) in server.log.read_text()
    if how != "replaced":
        assert f"The latest backup is {rescued}" in ready_site.run(*SERVE, status=2)
    shutil.copy(rescued, file)
    with ready_site.serving("--no-browser") as server:
        assert designer.stored(server.port) == 1


def test_a_database_that_is_put_back_serves_again(ready_site):
    file = ready_site.data / "mechwright.sqlite3"
    with ready_site.serving("--no-browser") as server:
        designer = Designer(Visitor(server.port))
        moved = file.rename(ready_site.folder / "moved")
        assert try_to_save(designer).status == 503
        moved.rename(file)
        designer.save()
        assert health(designer.visitor) == (200, "ok")
    with ready_site.serving("--no-browser") as server:
        assert designer.stored(server.port) == 1


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    """A site that has been used and has two backups, and its designer."""
    site = Site(tmp_path_factory.mktemp("backed-up"))
    designer = use(site)
    for name in ("older.zip", "latest.zip"):
        site.run("backup", name)
    return site, designer


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("is empty", lambda content: b""),
        ("is damaged", lambda content: b"Not a database. " * 999),
        ("is damaged", lambda content: content[: len(content) // 2]),
        ("is damaged", lambda content: content[:-12_288] + b"\xff" * 12_288),
    ],
    ids=["emptied", "overwritten", "cut short", "last pages"],
)
def test_a_spoilt_database_stops_the_start_and_the_backup_that_is_named_mends_it(
    sqlite_site, backed_up, fault, spoil
):
    original, designer = backed_up
    shutil.copytree(original.data, sqlite_site.data)
    file, latest = sqlite_site.data / "mechwright.sqlite3", original.folder / "latest.zip"
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    complaint = sqlite_site.run(*SERVE, status=2)
    assert fault in complaint and f"The latest backup is {latest}" in complaint
    assert file.read_bytes() == spoilt
    sqlite_site.run("restore", "--overwrite", latest)
    with sqlite_site.serving("--no-browser") as server:
        assert designer.stored(server.port) == 1


def test_a_database_without_its_tables_starts_only_when_told_to(site):
    use(site)
    site.python(
        "from django.db import connection as db\n"
        "db.disable_constraint_checking()\n"
        "for table in db.introspection.table_names():\n"
        "    db.cursor().execute(f'DROP TABLE {table}' + ' CASCADE' * (db.vendor != 'sqlite'))"
    )
    complaint = site.run(*SERVE, status=2)
    assert "is empty. No backup is known here" in complaint and "--start-empty" in complaint
    for words in (["--start-empty"], []):
        with site.serving("--no-browser", *words) as server:
            assert health(Visitor(server.port)) == (200, "ok")


@pytest.fixture
def small_disk(sqlite_site):
    """Under the site's data folder. Without the right to mount, test_storage_faults.py stands in."""
    sqlite_site.data.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", sqlite_site.data]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("Only Linux's root can mount a small disk")
    yield sqlite_site.data
    subprocess.run(["umount", "--lazy", sqlite_site.data], check=True)


def fill(folder):
    with suppress(OSError), (folder / "filler").open("ab", buffering=0) as file:
        while True:
            file.write(os.urandom(4_096))


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_full_disk_is_named_and_is_still_read_after_a_restart(small_disk, ready_site, stop):
    def assert_full_but_readable(designer):
        while (reply := try_to_save(designer, f"Mark {designer.confirmed + 1}")).status == 200:
            designer.confirmed += 1
        assert reply.status == 507 and "disk is full" in reply.text
        assert health(designer.visitor) == (503, "disk full")
        assert designer.stored(server.port) == designer.confirmed
        for page in ("/", "/hangar/", "/hangar/export/", f"{designer.path}print/?output=page"):
            assert designer.visitor.get(page).status == 200, page

    with ready_site.serving("--no-browser") as server:
        designer = Designer(Visitor(server.port))
        designer.save()
        fill(small_disk)
        assert_full_but_readable(designer)
        getattr(server.process, stop)()
    fill(small_disk)
    with ready_site.serving("--no-browser") as server:
        cookies, designer.visitor = designer.visitor.cookies, Visitor(server.port)
        designer.visitor.cookies = cookies
        fill(small_disk)
        assert_full_but_readable(designer)
        (small_disk / "filler").unlink()
        designer.save()
        assert health(designer.visitor) == (200, "ok")
